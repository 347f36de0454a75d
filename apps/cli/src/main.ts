#!/usr/bin/env node
import { Module } from "node:module";

// Node 22 and later can keep compiled code between runs. Only what is loaded afterwards gains from it.
(Module as { enableCompileCache?(): void }).enableCompileCache?.();
void import("./run.ts");
