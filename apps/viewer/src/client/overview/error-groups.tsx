import type { ErrorGroup } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import { describeOnset } from "@eea/report/internal";
import { type ReactNode, useState } from "react";
import type { DayCounts, Overview } from "../../api";
import { Card, Row } from "../parts/page";
import { listUrl } from "../urls";

const GROUPS_SHOWN = 7;

export function ErrorGroups({ report, days, groupDays }: Overview): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const { failedCalls, errorGroups } = report;
  const shown = [...errorGroups.entries()].filter(
    ([index, { beganPartway }]) => showsAll || index < GROUPS_SHOWN || beganPartway,
  );
  const note =
    failedCalls === null
      ? "Not measured: no run records whether a tool call failed."
      : failedCalls === 0
        ? "No call failed."
        : "Failed calls by tool and message, with ids and numbers masked.";
  const drawCounts = ({ calls, runs }: ErrorGroup, index: number): ReactNode => (
    <>
      {days.length > 1 && <Sparkline days={days} runs={groupDays[index] ?? {}} />}
      <span className="count">
        {groupDigits(calls)} <small className="line">in {plural(runs, "run")}</small>
      </span>
    </>
  );
  return (
    <Card title="Errors" note={note}>
      <ul className="rows bad">
        {shown.map(([index, group]) => (
          <Row key={index} href={listUrl({ group: index })} end={drawCounts(group, index)}>
            <code>
              <b>{group.tool}</b>
            </code>{" "}
            <span className="quiet line" title={group.example.detail}>
              {group.message}
            </span>
            {group.beganPartway && <span className="badge bad">{describeOnset(group)}</span>}
          </Row>
        ))}
      </ul>
      {shown.length < errorGroups.length && (
        <button type="button" className="link" onClick={() => setShowsAll(true)}>
          Show all {errorGroups.length} groups
        </button>
      )}
    </Card>
  );
}

function Sparkline({ days, runs }: { days: DayCounts[]; runs: Record<string, number> }): ReactNode {
  const most = Math.max(1, ...Object.values(runs));
  return (
    <svg
      className="sparkline"
      viewBox={`0 0 ${days.length} 1`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {days.map(({ day }, at) => {
        const height = (runs[day] ?? 0) / most;
        return <rect key={day} x={at} y={1 - height} width={0.8} height={height} />;
      })}
    </svg>
  );
}
