import { type RunReport, toJSON } from "@eea/core";

/** The JSON that `render` gives for the reports on single runs, in pieces. */
export async function* perRunJson(
  reports: AsyncIterable<RunReport>,
  indent = 2,
): AsyncGenerator<string> {
  const close = indent === 0 ? "]" : "\n]";
  let lead = "[";
  for await (const report of reports) {
    yield lead + JSON.stringify([toJSON(report)], null, indent).slice(1, -close.length);
    lead = ",";
  }
  yield `${close}\n`;
}
