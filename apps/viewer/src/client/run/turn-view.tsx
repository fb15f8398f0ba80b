import type { AgentEvent, FindingKind, RunFinding } from "@eea/core";
import { isAction } from "@eea/core/internal/record";
import { toMilliseconds } from "@eea/core/internal/summary";
import { duration, eventFacts, type RunTurn, SPEAKERS } from "@eea/report/internal";
import { type CSSProperties, memo, type ReactNode, useState } from "react";
import { FindingBadge } from "../parts/badges";
import { Text } from "../parts/text";
import { Fields, inline, Value } from "../parts/value";

/** The other kinds' details only repeat the event below them. */
const DETAILED: readonly FindingKind[] = ["crashed", "loop", "unseen_id"];

/** Deeper sub-agents are not indented further. */
const DEEPEST = 4;

interface TurnProps {
  turn: RunTurn;
  /** Those of the whole run. */
  findings: readonly RunFinding[];
  /** When the run began. */
  start?: number;
  /** Without these, a call keeps its own state. */
  isOpen?: boolean;
  onToggle?(turn: RunTurn, isOpen: boolean): void;
}

/** A model response that only asked for calls, and of which nothing else is known. */
export function isBlank(turn: RunTurn): boolean {
  if (turn.role !== "event" || turn.event.kind !== "llm") return false;
  const { name, reply, thinking, error, durationMs, usage, agent, model } = turn.event;
  const known = [thinking, error, durationMs, usage, agent, model];
  return !reply && !hasData(turn.event) && name === "llm" && known.every((it) => it === undefined);
}

function hasData({ args, result, metadata }: AgentEvent): boolean {
  return args !== undefined || result !== undefined || metadata !== undefined;
}

/** Memoized, since a transcript renders anew as it scrolls. */
export const TurnView = memo(function TurnView({
  turn,
  findings: all,
  start,
  isOpen,
  onToggle,
}: TurnProps): ReactNode {
  if (turn.role !== "event") {
    return (
      <div className={`turn ${turn.role}`}>
        <span className="speaker">{SPEAKERS[turn.role]}</span>
        <div className="speech">
          {/^[[{]/.test(turn.text) ? (
            <Value value={turn.text} />
          ) : (
            <Text text={turn.text} longest={turn.role === "system" ? 160 : undefined} />
          )}
        </div>
      </div>
    );
  }
  const { event, depth, index } = turn;
  const findings = all.filter((finding) => finding.event === index);
  const offset = (toMilliseconds(event.timestamp) ?? Number.NaN) - (start ?? Number.NaN);
  const speaker = depth > 0 ? "Sub-agent" : "Agent";
  const isSpeech = event.kind === "llm" || event.reply !== undefined;
  return (
    <div className="turn" data-depth={depth}>
      <span className="speaker">
        {event.reply ? speaker : <small>{offset >= 0 && `+${duration(offset)}`}</small>}
      </span>
      <div
        className={depth > 0 ? "nested" : undefined}
        style={{ "--depth": Math.min(depth, DEEPEST) } as CSSProperties}
      >
        {findings.length > 0 && (
          <p className="tags flags">
            {findings.map(({ kind, detail }) => (
              <span key={kind}>
                <FindingBadge kind={kind} /> {DETAILED.includes(kind) && <code>{detail}</code>}
              </span>
            ))}
          </p>
        )}
        {isSpeech && <Response event={event} />}
        {(!isSpeech || hasData(event) || event.name !== event.kind) && (
          <Call
            event={event}
            isOpen={isOpen}
            onToggle={onToggle && ((open) => onToggle(turn, open))}
          />
        )}
      </div>
    </div>
  );
});

function Response({ event }: { event: AgentEvent }): ReactNode {
  const facts = eventFacts(event).join(" · ");
  return (
    <>
      {event.thinking && (
        <div className="speech thinking">
          <p className="caption">Thinking</p>
          <Text text={event.thinking} longest={400} />
        </div>
      )}
      {event.reply && (
        <div className="speech">
          <Text text={event.reply} />
        </div>
      )}
      {event.error !== undefined && (
        <p className="error">
          <Text text={event.error} longest={400} />
        </p>
      )}
      {facts && (
        <p className="facts quiet">
          <Text text={facts} />
        </p>
      )}
    </>
  );
}

type CallProps = { event: AgentEvent; isOpen?: boolean; onToggle?(isOpen: boolean): void };

/** A call in two lines, which opens to all its arguments and its result. */
function Call({ event, isOpen, onToggle }: CallProps): ReactNode {
  const [isOwnOpen, setOwnOpen] = useState(false);
  const open = isOpen ?? isOwnOpen;
  const { kind, name, args, result, error, metadata } = event;
  const fields = { Arguments: args, Result: result, Error: error, Metadata: metadata };
  return (
    <div className={`call ${error === undefined ? "" : "failed"}`}>
      <button type="button" aria-expanded={open} onClick={() => (onToggle ?? setOwnOpen)(!open)}>
        <span className="signature">
          {!isAction(event) && <span className="quiet">{kind}</span>}
          <b>
            <Text text={name} />
          </b>{" "}
          <span className="grow line">
            {!open && args !== undefined && <Text text={inline(args)} />}
          </span>
          <span className="facts quiet">{eventFacts(event).join(" · ")}</span>
        </span>
        {!open && error !== undefined && (
          <span className="error line">
            <Text text={`✕ ${inline(error)}`} />
          </span>
        )}
        {!open && error === undefined && result !== undefined && result !== "" && (
          <span className="quiet line">
            <Text text={`→ ${inline(result)}`} />
          </span>
        )}
      </button>
      {open && (
        <div className="stack parts">
          <Fields fields={fields} />
          {event.timestamp !== undefined && (
            <p className="facts quiet">Began at {event.timestamp}</p>
          )}
          {!hasData(event) && error === undefined && (
            <p className="quiet">Only its name was recorded.</p>
          )}
        </div>
      )}
    </div>
  );
}
