#!/usr/bin/env node
import { loadPrecompiled } from "./precompiled.ts";

loadPrecompiled();
void import("./run.ts");
