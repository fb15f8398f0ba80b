import type { Experiment } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";

const PLACES_SHOWN = 3;

/** What a change touched, and what was paid for. */
export function replayBlocks({ replay }: Experiment): Block[] {
  if (replay === null) return [];
  const { recordedTrials, identicalTrials, requests, liveRequests, firstDifferences } = replay;
  if (recordedTrials === 0)
    return [
      {
        type: "paragraph",
        text: `Nothing was replayed. EEA recorded ${plural(requests, "request")}.`,
        tone: "quiet",
      },
    ];
  const paid = `${groupDigits(liveRequests)} of ${plural(requests, "request")} had no recorded reply.`;
  const [commonest] = firstDifferences;
  if (commonest === undefined) {
    const text =
      liveRequests === 0
        ? `No request differed in ${plural(recordedTrials, "trial")}, so all ${plural(requests, "reply", "replies")} came from the recording, and the provider was not tested.`
        : `No request differed in the ${plural(recordedTrials, "trial")} with a recording. ${paid}`;
    return [{ type: "paragraph", text }];
  }
  const reached = `${groupDigits(recordedTrials - identicalTrials)} of ${plural(recordedTrials, "trial")}`;
  const first = firstDifferences.length > 1 ? "most often first" : "first";
  const items = firstDifferences
    .slice(0, PLACES_SHOWN)
    .flatMap(({ where, trials, old, new: now }) => {
      const place = firstDifferences.length > 1 ? `In ${plural(trials, "trial")}, ${where}` : "It";
      if (old === now) return firstDifferences.length > 1 ? `${place}.` : [];
      return `${place} was ${quote(old)}, and is now ${quote(now)}.`;
    });
  return [
    {
      type: "paragraph",
      text: `The change reached ${reached}, ${first} in ${commonest.where}. ${paid}`,
    },
    ...(items.length > 0 ? [{ type: "list", items } as const] : []),
  ];
}

/** Line breaks must show, since one may be all that changed. The quotes of JSON text need no backslash. */
function quote(text: string): string {
  return `"${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"')}"`;
}
