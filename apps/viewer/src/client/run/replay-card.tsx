import { groupDigits, plural } from "@eea/core/internal/text";
import type { ReactNode } from "react";
import type { Replay } from "../../api";
import { Card } from "../parts/page";
import { Text } from "../parts/text";
import { Fields } from "../parts/value";

export function ReplayCard({ requests, replayed, difference, isUntimed }: Replay): ReactNode {
  const sentences = [
    `${groupDigits(replayed)} of ${plural(requests, "request")} ${replayed === 1 ? "was" : "were"} replayed.`,
    difference === undefined && "There was no recording to replay.",
    difference === null && "The run never differed from its recording.",
    difference && `The run first differed from its recording in ${difference.where}.`,
  ];
  return (
    <Card title="Replay">
      <p>
        <Text text={sentences.filter(Boolean).join(" ")} />
      </p>
      {difference && difference.old !== difference.new && (
        <Fields fields={{ Recorded: difference.old, "This run": difference.new }} />
      )}
      {isUntimed && (
        <p className="quiet">
          No times are shown, since a replayed reply does not take its real time.
        </p>
      )}
    </Card>
  );
}
