import { findLoops } from "../../findings/loops";
import { type Detector, eachRunAlone, sighting } from "./detector";

/** One to five equal calls, three times running. The sighting is the start of the longest loop. */
export function loop(): Detector {
  return eachRunAlone({ kind: "loop", probablyFailed: false }, (run, calls) => {
    if (!calls.some(({ args }) => args !== undefined)) return "not_measured";
    const loops = findLoops(calls, { strict: true });
    const [longest] = loops.sort((a, b) => b.end - b.start - (a.end - a.start));
    if (longest === undefined) return "clear";
    const { start, end, period } = longest;
    const tools = calls.slice(start, start + period).map(({ name }) => name);
    return sighting(
      run,
      calls[start],
      `${tools.join(" → ")} × ${Math.floor((end - start) / period)}`,
    );
  });
}
