import { setWording } from "@fisherkit/core/messages";
import { expose } from "comlink";
import { wordSettingsAsControls } from "../wording.ts";
import { analyse } from "./analyse.ts";
import * as downloads from "./downloads.ts";
import { passErrorsAsData } from "./failures.ts";
import { inspect } from "./inspect.ts";
import { methodNames } from "./names.ts";
import { preview } from "./preview.ts";

const engine = { ...downloads, analyse, inspect, methodNames, preview, setWording };

export type Engine = typeof engine;

wordSettingsAsControls();
passErrorsAsData();
expose(engine);
