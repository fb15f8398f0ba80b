import { createProgram } from "./program";
import { reportFailure } from "./terminal/exit";

// A reader that has seen enough, like `head`, closes the pipe. That is no failure of ours.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") reportFailure(error);
    if (stream === process.stdout) process.exit();
  });
}

createProgram().parseAsync(process.argv.slice(2), { from: "user" }).catch(reportFailure);
