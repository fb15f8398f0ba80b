import type { AgentRun } from "@eea/core";
import { plural } from "@eea/core/internal/text";
import { duration } from "@eea/report/internal";
import type { ReactNode } from "react";
import type { TimedEvent, TimeSplit } from "../../timeline";
import { Card } from "../parts/page";

const PARTS_SHOWN = 6;
const LANES_SHOWN = 16;
const MOST_BARS = 600;

export function TimeParts({ run, split }: { run: AgentRun; split: TimeSplit }): ReactNode {
  const { total, parts, waiting } = split;
  if (parts.length === 0 || total === 0) return null;
  const rest = parts.slice(PARTS_SHOWN);
  const rows = [
    ...parts.slice(0, PARTS_SHOWN).map(({ name, ms, count }) => ({ name, ms, note: `×${count}` })),
    {
      name: plural(rest.length, "other tool"),
      ms: rest.reduce((sum, { ms }) => sum + ms, 0),
      note: "",
    },
    { name: "Waiting, or not timed", ms: waiting, note: "" },
  ].filter(({ ms, note }) => note || ms >= total / 1e4);
  const isOver = run.latencyMs !== undefined && total > 1.01 * run.latencyMs;
  const note = isOver
    ? `The steps took ${duration(total)}, which is more than the run's own time, so some overlapped.`
    : `${duration(total)} in all. Steps that ran at once share their time.`;
  return (
    <Card title="Where the time went" note={note}>
      <dl className="bars">
        {rows.map(({ name, ms, note }) => (
          <div key={name + note}>
            <dt className="line">
              {name} <span className="quiet">{note}</span>
            </dt>
            <dd>{duration(ms)}</dd>
            <dd className="track">
              <i style={{ width: `${(100 * ms) / total}%` }} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

/** A lane for each agent, and for each call that started a sub-agent. One agent alone needs none. */
export function Timeline({
  run,
  split,
  jumpTo,
}: {
  run: AgentRun;
  split: TimeSplit;
  jumpTo(event: number): void;
}): ReactNode {
  const lanes = new Map<string, { name: string; bars: TimedEvent[] }>();
  const names = new Map<string, number>();
  for (const interval of split.intervals.slice(0, MOST_BARS)) {
    const { parentEvent = -1, agent } = interval.event;
    const key = `${parentEvent} ${agent}`;
    if (!lanes.has(key)) {
      const name =
        parentEvent < 0
          ? (agent ?? run.agent ?? "The agent")
          : `↳ ${agent ?? run.events[parentEvent]?.name}`;
      const count = (names.get(name) ?? 0) + 1;
      names.set(name, count);
      lanes.set(key, { name: count > 1 ? `${name} (${count})` : name, bars: [] });
    }
    lanes.get(key)?.bars.push(interval);
  }
  if (lanes.size < 2) return null;
  const extent = split.intervals.reduce((last, { end }) => Math.max(last, end), split.total) || 1;
  const isCut = lanes.size > LANES_SHOWN || split.intervals.length > MOST_BARS;
  return (
    <Card
      title="Timeline"
      note={`${duration(extent)} from left to right. Blue is the model, orange a tool and red a failure.${isCut ? " Only the start of the run is drawn." : ""}`}
    >
      <dl className="lanes">
        {[...lanes].slice(0, LANES_SHOWN).map(([key, { name, bars }]) => (
          <div key={key}>
            <dt>
              <button
                type="button"
                className="link line"
                title={name}
                onClick={() => jumpTo(bars[0]?.index ?? 0)}
              >
                {name}
              </button>
            </dt>
            <dd>
              {bars.map(({ index, event, start, end }) => (
                <i
                  key={index}
                  className={
                    event.error !== undefined ? "bad" : event.kind === "llm" ? "model" : "caution"
                  }
                  title={`${event.name}: ${duration(end - start)}, from ${duration(start)}`}
                  style={{
                    left: `${(100 * start) / extent}%`,
                    width: `${(100 * (end - start)) / extent}%`,
                  }}
                />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
