import type { AgentRun, RunFinding } from "@eea/core";
import { findStartTime } from "@eea/core/internal/summary";
import type { RunTurn } from "@eea/report/internal";
import { useWindowVirtualizer } from "@tanstack/react-virtual";
import {
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { isBlank, TurnView } from "./turn-view";

/** A run of up to this many turns is on the page whole, so that the browser's own search finds all. */
const MOST_UNWINDOWED = 300;
const TYPICAL_HEIGHT = 64;
const SETTLING_MS = 200;

interface TranscriptProps {
  run: AgentRun;
  findings: readonly RunFinding[];
  turns: readonly RunTurn[];
  /** The turn to open and scroll to. A new object scrolls again. */
  target: { turn: RunTurn | undefined };
  /** The turn at which `eea blame` found that the run was lost. */
  blamed: RunTurn | undefined;
}

export function Transcript({
  run,
  turns: all,
  findings,
  target,
  blamed,
}: TranscriptProps): ReactNode {
  const turns = useMemo(
    () =>
      all.filter(
        (turn) =>
          !isBlank(turn) ||
          turn === blamed ||
          findings.some(({ event }) => turn.role === "event" && event === turn.index),
      ),
    [all, findings, blamed],
  );
  const [opened, setOpened] = useState({
    all: false,
    exceptions: new Map<RunTurn, boolean>(),
  });
  const toggleAll = (): void => setOpened({ all: !opened.all, exceptions: new Map() });
  const toggle = useCallback(
    (turn: RunTurn, isOpen: boolean) =>
      setOpened(({ all, exceptions }) => ({
        all,
        exceptions: new Map(exceptions).set(turn, isOpen),
      })),
    [],
  );
  useHotkeys("e", toggleAll, { useKey: true });

  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(
    () => setTop((list.current?.getBoundingClientRect().top ?? 0) + window.scrollY),
    [],
  );
  const windowed = useWindowVirtualizer({
    count: turns.length,
    estimateSize: () => TYPICAL_HEIGHT,
    overscan: turns.length > MOST_UNWINDOWED ? 12 : turns.length,
    scrollMargin: top,
  });
  const targetAt = target.turn === undefined ? -1 : turns.indexOf(target.turn);
  useEffect(() => {
    if (target.turn === undefined || targetAt < 0 || top === 0) return;
    toggle(target.turn, true);
    windowed.scrollToIndex(targetAt, { align: "center" });
    // Once the turn is open and measured. Its hit may lie far down in a long result.
    const timer = setTimeout(() => {
      const row = list.current?.querySelector(".target");
      (row?.querySelector("mark") ?? row?.querySelector(".error") ?? row)?.scrollIntoView({
        block: "center",
      });
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [target, targetAt, top, windowed, toggle]);

  const items = windowed.getVirtualItems();
  const start = useMemo(() => findStartTime(run), [run]);
  return (
    <section className="card talk" aria-label="Conversation">
      <div className="heading">
        <h2 className="grow">Conversation</h2>
        {run.events.length > 0 && (
          <button type="button" className="link" onClick={toggleAll}>
            {opened.all ? "Collapse" : "Expand"} all calls
          </button>
        )}
      </div>
      {turns.length === 0 && <p className="quiet">This run has no events.</p>}
      <div ref={list} className="turns" style={{ height: windowed.getTotalSize() }}>
        <div style={{ transform: `translateY(${(items[0]?.start ?? top) - top}px)` }}>
          {items.map(({ index: at, key }) => {
            const turn = turns[at] as RunTurn;
            return (
              <div
                key={key}
                ref={windowed.measureElement}
                data-index={at}
                className={`${at === targetAt ? "target" : ""} ${turn === blamed ? "blamed" : ""}`}
              >
                {turn === blamed && <p className="badge bad">The run was lost at this step</p>}
                <TurnView
                  {...{ turn, findings, start }}
                  onToggle={toggle}
                  isOpen={opened.exceptions.get(turn) ?? opened.all}
                />
              </div>
            );
          })}
        </div>
      </div>
    </section>
  );
}
