/** When a run may lack some of its calls, a metric that reads calls can fail it, but never pass it. */
import { InputError } from "../errors/errors";
import type { AgentRun } from "../run/types";
import { findAllGaps } from "../summary/gap-counts";
import { isMissingCall } from "../summary/gaps";
import type { TestCase } from "./types";

/** The error that takes the place of a pass. It names what the run's reader or adapter noted. */
export function missingCallsError(run: AgentRun): InputError {
  const names = findAllGaps(run).flatMap((gap) => (isMissingCall(gap) && gap.name) || []);
  const causes = names.length > 0 ? ` (${names.slice(0, 3).join(", ")})` : "";
  return new InputError(
    "uncounted_calls",
    `The run may have made calls that were not recorded or could not be read${causes}, and one of them could change the grade.`,
  );
}

/** The same case, which tells when its calls are read. A user's metric need not declare that it does. */
export function watchCalls(testCase: TestCase, onRead: () => void): TestCase {
  const watch = <Fields extends object>(fields: Fields, key: keyof Fields): Fields =>
    Object.defineProperty({ ...fields }, key, {
      get() {
        onRead();
        return fields[key];
      },
    });
  return watch({ ...testCase, run: testCase.run && watch(testCase.run, "events") }, "toolsCalled");
}
