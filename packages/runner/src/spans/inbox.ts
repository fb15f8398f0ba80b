import type { AgentRun } from "@eea/core";
import { type Gap, gapFields, readGaps } from "@eea/core/internal/summary";
import { SpanCollector, type SpanRecord } from "@eea/traces/internal";
import type { TurnTimes } from "../agents/agent";

/** The name of the gap of a trial that sent nothing. */
export const NO_SPANS = "the agent sent no span";

/** Two processes of one machine read their clocks at slightly different moments. */
const CLOCK_SLACK_MS = 1;
/** A span that ends this shortly before a reply, and is no request or call, is the one around the turn. */
const REPLY_LAG_MS = 100;

/** The spans of one trial. */
export class Inbox {
  bytes = 0;
  /** When the latest span came. */
  receivedAt = 0;
  /** Why some of its spans were refused. */
  problem: string | undefined;
  readonly #spans: SpanCollector;
  readonly #parentId: string | undefined;
  readonly #openedAt = Date.now();
  readonly #beforeClosing: () => Promise<void>;
  /** When each span began, in milliseconds. One without a time counts for any turn. */
  readonly #starts: (number | undefined)[] = [];
  #latestRootEnd = 0;

  /** @param beforeClosing Waits for the requests in progress, and routes no more spans here. */
  constructor(beforeClosing: () => Promise<void>, parentId?: string) {
    this.#spans = new SpanCollector({ parentId });
    this.#parentId = parentId;
    this.#beforeClosing = beforeClosing;
  }

  get hasSpans(): boolean {
    return this.#starts.length > 0;
  }

  /** Whether a span began before this trial did, and so belongs to an earlier one of its sender. */
  isBefore({ part }: SpanRecord): boolean {
    const start = part.spans[0]?.start;
    return Boolean(start) && (start as number) / 1000 < this.#openedAt - CLOCK_SLACK_MS;
  }

  add(record: SpanRecord): void {
    const [span] = record.part.spans;
    const [start, end] = [span?.start, span?.end].map((time) => (time ? time / 1000 : undefined));
    this.#spans.addRecord(record);
    this.receivedAt = Date.now();
    if (span?.isUpdate) return;
    this.#starts.push(start);
    const isRoot = span?.parent === undefined || span.parent === this.#parentId;
    if (isRoot && span?.kind !== "llm" && span?.kind !== "tool")
      this.#latestRootEnd = Math.max(this.#latestRootEnd, end ?? 0);
  }

  /** Whether nothing shows that a span is missing: every turn has one, and each has its parent. */
  looksWhole(turns: readonly TurnTimes[]): boolean {
    return this.#coversEvery(turns) && !this.#spans.hasLostSpans;
  }

  /** A span is exported when it ends, so the one around the last turn comes after all the others. */
  hasLastRoot(turns: readonly TurnTimes[]): boolean {
    const { sentAt = 0, answeredAt = 0 } = turns.at(-1) ?? {};
    return this.#latestRootEnd >= Math.max(sentAt - CLOCK_SLACK_MS, answeredAt - REPLY_LAG_MS);
  }

  /** Takes no more spans, and gives what came. Spans that may be lost are a gap in the run. */
  async close(turns: readonly TurnTimes[]): Promise<AgentRun> {
    await this.#beforeClosing();
    const run = this.#spans.toRun() ?? { events: [] };
    const { events, userTurns, usage, cost } = run;
    // The agent's own end says whether it crashed: it may have recovered from a span that failed.
    const { error: _error, task_id_source: _source, ...metadata } = run.metadata ?? {};
    const silence = this.hasSpans
      ? !this.#coversEvery(turns) && "one of its turns sent no span"
      : NO_SPANS;
    const name = this.problem ?? silence;
    const lost: Gap[] = name ? [{ kind: "possible_call", name }] : [];
    return {
      events,
      userTurns,
      usage,
      cost,
      metadata: { ...metadata, ...gapFields([...readGaps(run), ...lost]) },
    };
  }

  #coversEvery(turns: readonly TurnTimes[]): boolean {
    if (turns.length < 2) return this.hasSpans;
    return turns.every(({ sentAt, answeredAt }) =>
      this.#starts.some(
        (start = sentAt) =>
          start >= sentAt - CLOCK_SLACK_MS && start <= answeredAt + CLOCK_SLACK_MS,
      ),
    );
  }
}
