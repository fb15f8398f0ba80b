#!/usr/bin/env node
import { withOldMeaning } from "./old-meaning";
import { createProgram } from "./program";
import { reportFailure } from "./terminal/exit";
import { watchHeap } from "./terminal/heap-guard";

// A reader that has seen enough, like `head`, closes the pipe. That is no failure of ours.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") reportFailure(error);
    if (stream === process.stdout) process.exit();
  });
}

watchHeap();
withOldMeaning(process.argv.slice(2), createProgram)
  .then((args) => createProgram().parseAsync(args, { from: "user" }))
  .catch(reportFailure);
