/**
 * A function agent's request finds its trial by its async context. A limiter or batcher that trials share may
 * send it in the context of another trial, or of none, and it would then be recorded and graded wrongly.
 */
import { InputError } from "@eea/core/internal/errors";
import { escapeForJson } from "../secrets/secrets";

/** A shorter input may be in a request by chance. */
const [SHORTEST_MARK, LONGEST_MARK] = [4, 200];

const running = new Set<SenderWatch>();

/** Notices that a trial waited for a request with its input, and that this was never sent in its own name. */
export class SenderWatch {
  /** Whether the agent is still at work on the input. */
  isWaiting = true;
  readonly #mark: string;
  #hasSent = false;
  #hasSentInput: boolean;
  /** How another trial's request had this one's input: in place of its own, or beside it. */
  #carried: "instead" | "beside" | undefined;
  #hasStray = false;

  constructor(input: unknown) {
    this.#mark = escapeForJson(findLongestText(input)).slice(0, LONGEST_MARK);
    this.#hasSentInput = this.#mark.length < SHORTEST_MARK;
    running.add(this);
  }

  /** Takes a request that belongs to no trial, and returns whether one in progress may have caused it. */
  static noteStray(): boolean {
    for (const watch of running) watch.#hasStray = true;
    return running.size > 0;
  }

  /** Takes the body of a request in this trial's context, and gives a function to call at its reply. */
  noteRequest(body: string): () => void {
    const hasOwn = body.includes(this.#mark);
    this.#hasSent = true;
    this.#hasSentInput ||= hasOwn;
    // If the agent rewrites its inputs, or one input is part of another, the text shows nothing.
    const carried = [...(this.#hasSentInput ? running : [])].filter(
      (it) => !it.#hasSentInput && !this.#mark.includes(it.#mark) && body.includes(it.#mark),
    );
    return () => {
      for (const other of carried)
        if (other.isWaiting) other.#carried = hasOwn ? (other.#carried ?? "beside") : "instead";
    };
  }

  /** Returns whether the trial's requests went astray. */
  end(): boolean {
    running.delete(this);
    // A prompt may quote the input of a trial that has requests of its own, as an example.
    const isCarried = this.#carried === "instead" || (this.#carried === "beside" && !this.#hasSent);
    return this.#hasStray || (isCarried && !this.#hasSentInput);
  }
}

export function mixedTrials(): InputError {
  return new InputError(
    "mixed_trials",
    "A request to a model was made outside its trial's async context, so replay can't tell whose it is. That happens behind a queue, limiter or batcher that the trials share, such as p-queue. Give it AsyncResource.bind(work) from node:async_hooks in place of work, or make one for each trial. If a module sends requests of its own as it loads, await them there. Then start a new experiment.",
  );
}

function findLongestText(value: unknown): string {
  if (typeof value !== "object" || value === null) return typeof value === "string" ? value : "";
  return Object.values(value)
    .map(findLongestText)
    .reduce((longest, text) => (text.length > longest.length ? text : longest), "");
}
