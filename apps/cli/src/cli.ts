#!/usr/bin/env node
import { needsSupervisor, supervise } from "./commands/run/supervisor";

// The supervisor loads nothing else, so that it adds little time and memory.
if (needsSupervisor(process.argv.slice(2))) void supervise();
else {
  // From Node 22 on, this saves compiling the program anew at each start.
  const modules: object = process.getBuiltinModule("node:module");
  (modules as { enableCompileCache?(): void }).enableCompileCache?.();
  void import("./main");
}
