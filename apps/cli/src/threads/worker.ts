import { parentPort } from "node:worker_threads";
import { convertPiece, type Piece, type Recipe } from "@fisherkit/io";
import { type Port, serveTasks } from "@fisherkit/threads";

serveTasks(parentPort as Port, {
  convert: (piece: Piece, recipe: Recipe) => convertPiece(recipe, piece),
});
