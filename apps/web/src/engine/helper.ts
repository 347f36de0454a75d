// A thread that sums and scores parts of large data for the engine.
import { type Port, serveTasks } from "@fisherkit/threads";

serveTasks(self as Port);
