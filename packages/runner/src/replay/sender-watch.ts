/**
 * A function agent's request finds its trial by its async context. A limiter that trials share may run it
 * in the context of the trial that freed the place, and it would then be recorded and graded as that one's.
 */
import { InputError } from "@eea/core/internal/errors";
import { escapeForJson } from "../secrets/secrets";

/** A shorter input may be in a request by chance. */
const [SHORTEST_MARK, LONGEST_MARK] = [4, 200];

/** The trials in progress that have sent no request with their input yet. */
const silent = new Set<SenderWatch>();

/** Notices that a trial's input was sent to a model only in the name of other trials. */
export class SenderWatch {
  readonly #mark: string;
  #isSeenElsewhere = false;

  constructor(input: unknown) {
    this.#mark = escapeForJson(findLongestText(input)).slice(0, LONGEST_MARK);
    if (this.#mark.length >= SHORTEST_MARK) silent.add(this);
  }

  /** Takes the body of a request that was made in this trial's context. */
  noteRequest(body: string): void {
    if (body.includes(this.#mark)) silent.delete(this);
    else for (const other of silent) other.#isSeenElsewhere ||= body.includes(other.#mark);
  }

  /** Returns whether the trial's requests went astray. */
  end(): boolean {
    return silent.delete(this) && this.#isSeenElsewhere;
  }
}

export function mixedTrials(): InputError {
  return new InputError(
    "mixed_trials",
    "A request to a model was made in another trial's async context, so replay can't tell whose it is. That happens behind a queue or limiter that the trials share, such as p-queue. Give it AsyncResource.bind(work) from node:async_hooks in place of work, or make one for each trial. Then start a new experiment.",
  );
}

function findLongestText(value: unknown): string {
  if (typeof value !== "object" || value === null) return typeof value === "string" ? value : "";
  return Object.values(value)
    .map(findLongestText)
    .reduce((longest, text) => (text.length > longest.length ? text : longest), "");
}
