#!/usr/bin/env node
import module from "node:module";

// Node 22 and later can keep compiled code between runs. Only what is loaded afterwards gains from it.
(module as { enableCompileCache?(): void }).enableCompileCache?.();
void import("./run.ts");
