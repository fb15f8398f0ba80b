import { jsonEqual } from "../../json/json-equal";
import type { AgentEvent } from "../../run/types";
import { mapKey } from "../../text/digest";
import { isCall } from "../calls";

/** An event without its payload. */
export interface TrialStep extends Pick<AgentEvent, "kind" | "name" | "error"> {
  /** Whether it is a call with the name and the arguments of the call just before it. */
  repeatsPrevious: boolean;
}

/** A run's steps by their numbers: a character for each where they fit, which takes a fifth of a list's memory. */
export type PackedSteps = string | readonly number[];

/** More can't be the arguments of one call. */
const LONGEST_TEXT = 10_000;

/** Numbers the different steps of one side's runs. */
export class StepTable {
  readonly #steps: TrialStep[] = [];
  readonly #numbersByName = new Map<string, number[]>();

  pack(events: readonly AgentEvent[]): PackedSteps {
    let previous: AgentEvent | undefined;
    const numbers = events.map((event) => {
      if (!isCall(event)) return this.#numberStep(event, false);
      const repeats = previous?.name === event.name && jsonEqual(previous.args, event.args);
      previous = event;
      return this.#numberStep(event, repeats);
    });
    const fits = numbers.length <= LONGEST_TEXT && this.#steps.length <= 2 ** 16;
    return fits ? String.fromCharCode(...numbers) : numbers;
  }

  unpack(packed: PackedSteps): TrialStep[] {
    const steps = new Array<TrialStep>(packed.length);
    for (let at = 0; at < packed.length; at++) {
      const number = typeof packed === "string" ? packed.charCodeAt(at) : packed[at];
      steps[at] = this.#steps[number as number] as TrialStep;
    }
    return steps;
  }

  #numberStep({ kind, name, error: message }: AgentEvent, repeatsPrevious: boolean): number {
    const error = message === undefined ? undefined : "failed";
    const key = mapKey(name);
    const known = this.#numbersByName.get(key) ?? [];
    for (const number of known) {
      const step = this.#steps[number] as TrialStep;
      if (step.kind === kind && step.error === error && step.repeatsPrevious === repeatsPrevious)
        return number;
    }
    const number = this.#steps.push({ kind, name, error, repeatsPrevious }) - 1;
    this.#numbersByName.set(key, [...known, number]);
    return number;
  }
}
