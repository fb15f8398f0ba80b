import type { Step } from "@eea/recorder";
import type { AdkEvent } from "./adk-event";

/**
 * One response of a model, which ADK may spread over many events.
 *
 * A streamed response is partial text, that text again in one piece, each chunk of calls, and a
 * closing event that can come after the calls' results. All of them repeat the usage so far, so the
 * last count is the true one, and a sum would be several times too high.
 */
export class AdkResponse {
  /** The calls that the agent must carry out, which excludes those that Gemini ran itself. */
  readonly calls: { name: string; step: Step }[] = [];
  readonly step: Step;
  text = "";
  error: string | undefined;
  /** Set when the model has sent a piece whose event is still to come, in whatever form. */
  expectsEvent = false;
  #last: AdkEvent | undefined;

  constructor(step: Step) {
    this.step = step;
  }

  get hasEvents(): boolean {
    return this.#last !== undefined;
  }

  /** Whether only the closing event of its stream is still to come. */
  get awaitsClosing(): boolean {
    return this.#last?.partial === false && this.#last.calls.length > 0;
  }

  /** Whether an event of the same agent is more of this response, rather than the next one. */
  continuesWith(event: AdkEvent): boolean {
    const last = this.#last;
    if (last === undefined || last.partial || this.expectsEvent) return true;
    // Python repeats a structured answer as text, in an event of its own.
    if (last.isStructuredAnswer) return event.hasModelContent && !event.isMetered;
    if (isClosing(event) && this.awaitsClosing) return true;
    if (last.finishReason || last.errorCode || !last.isMetered || !event.isMetered) return false;
    // The prompt grows from one request to the next.
    if (last.usage && event.usage && last.usage.inputTokens !== event.usage.inputTokens) {
      return false;
    }
    // Python stores a streamed preamble and its calls as two events, with no mark of streaming.
    return last.partial === false || (this.calls.length === 0 && event.calls.length > 0);
  }

  add(event: AdkEvent): void {
    if (this.#last?.isStructuredAnswer) this.text = "";
    this.#last = event;
    this.expectsEvent = false;
    if (!event.partial) this.text += event.text;
    this.error ??= this.#failureIn(event);
    this.step.set({ model: event.model, usage: event.usage, reply: this.text, error: this.error });
  }

  /** ADK puts a finish reason in `errorCode` too. An empty or cut-off answer is no failed call. */
  #failureIn({ errorCode, errorMessage }: AdkEvent): string | undefined {
    if (errorCode === "STOP" || (errorCode === "MAX_TOKENS" && this.text !== "")) return undefined;
    return [errorCode, errorMessage].filter(Boolean).join(": ") || undefined;
  }
}

/** The event that ends a stream whose last chunk was calls: usage, and nothing else. */
export function isClosing(event: AdkEvent): boolean {
  return event.isMetered && !event.hasModelContent && event.partial === false;
}
