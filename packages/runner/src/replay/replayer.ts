/** The experiment's side of replay: what a trial is given, and what is kept of what it did. */
import type { AgentRun } from "@eea/core";
import type { Plan } from "../experiment/plan";
import type { Secrets } from "../secrets/secrets";
import type { TrialId, TrialRequest } from "../trials/trial";
import { findLiveShare, priceLostReplies } from "./add-exchanges";
import { findFirstDifference } from "./first-difference";
import { maskRecording, restoreCopies, restoreKnown } from "./mask-replies";
import type { ReplayPlan } from "./plan-replay";
import { isLastingOutage, type Recording, type ReplayStamp, type StoredReply } from "./recording";
import type { Recordings } from "./recordings";

export class Replayer {
  readonly #plan: Plan;
  readonly #replay: ReplayPlan;
  readonly #own: Recordings;

  constructor(plan: Plan, replay: ReplayPlan, own: Recordings) {
    this.#plan = plan;
    this.#replay = replay;
    this.#own = own;
  }

  /** The trial of the first variant that this one replays, and so has to wait for. */
  findLeader(id: TrialId): TrialId | undefined {
    const [first = ""] = this.#plan.variants;
    return this.#replay.replays && id.variant !== first ? { ...id, variant: first } : undefined;
  }

  /** Gives what to add to a trial's request, and a function that takes what came of it. */
  begin(
    id: TrialId,
    replaysOutages: boolean,
  ): {
    given: Partial<TrialRequest>;
    end(run: AgentRun, recording: Recording, isKept: boolean): Promise<ReplayStamp>;
  } {
    const { secrets } = this.#plan.suite;
    const leader = this.findLeader(id);
    const before = leader ? this.#own.read(leader) : this.#replay.byTask.get(id.taskId)?.read(id);
    const replies = (before ? listReplies(before, secrets, this.#plan.timeoutMs) : []).filter(
      ({ end }) => replaysOutages || end !== "outage",
    );
    return {
      given: {
        now: before?.now,
        seed: before?.seed,
        replay: { replies, isOffline: this.#replay.isOffline },
      },
      end: async (run, recording, isKept) => {
        // The run may show a secret by its name, which is then known in the exchanges too.
        secrets.maskRun(run);
        const masked = maskRecording(recording, secrets);
        if (isKept) this.#own.write(id, masked);
        const sent = recording.exchanges.filter(({ end }) => end !== "outage");
        return {
          requests: sent.length,
          live_requests: sent.filter(({ isLive }) => isLive).length,
          has_agent_requests: recording.exchanges.some(({ by }) => by === "agent"),
          is_masked:
            masked.exchanges.some(
              (it) => restoreCopies(restoreKnown(it, secrets), recording.parts).masked,
            ) || undefined,
          live_share: await findLiveShare(recording),
          lost_usd: await priceLostReplies(recording),
          difference: before && (findFirstDifference(before, masked) ?? null),
        };
      },
    };
  }
}

/** The replies that may be given again. One that the time ran out for may come if there is more time now. */
export function listReplies(
  recording: Recording,
  secrets: Secrets,
  timeoutMs: number,
): StoredReply[] {
  const { exchanges } = recording;
  const hasMoreTime = timeoutMs > recording.timeoutMs;
  return exchanges
    .filter((it) => it.end !== "outage" || isLastingOutage(it, exchanges))
    .filter(({ end }) => !(end === "timeout" && hasMoreTime))
    .map(({ request: _request, ...reply }) => restoreKnown(reply, secrets));
}

/** A run carries its recording only on its way from the trial to the experiment. */
export function takeRecording(made: AgentRun): { run: AgentRun; recording: Recording | undefined } {
  const { eea_recording: recording, ...metadata } = made.metadata ?? {};
  return {
    run: recording ? { ...made, metadata } : made,
    recording: recording as Recording | undefined,
  };
}
