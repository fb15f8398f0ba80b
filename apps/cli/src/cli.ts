#!/usr/bin/env node
import { needsSupervisor, supervise } from "./commands/run/supervisor";

// The supervisor loads nothing else, so that it adds little time and memory.
if (needsSupervisor(process.argv.slice(2))) void supervise();
else void import("./main");
