import { InputError } from "@eea/core/internal/errors";
import type { JsonObject } from "@eea/core/internal/json";

/** By object of a state: the trials that hold it now, and how the last one left it if it changed it. */
const known = new WeakMap<object, { holders: Set<Holder>; leftAs?: string | undefined }>();

interface Holder {
  first: string;
  isShared: boolean;
}

/**
 * Notices a part of the state that one trial changes and another sees, as after `{ ...seed }`. One
 * trial's work would then pass the others.
 */
export class SharedStateWatch {
  readonly #held = new Map<string, { part: object; holder: Holder }>();

  /** Takes the state as the config gave it and as a copy, before the first turn. */
  open(state: object, copy: JsonObject): void {
    for (const [key, part] of Object.entries(state)) {
      if (typeof part !== "object" || part === null) continue;
      const seen = known.get(part) ?? { holders: new Set() };
      const holder = { first: JSON.stringify(copy[key]), isShared: seen.holders.size > 0 };
      if (seen.leftAs !== undefined && seen.leftAs === holder.first) throw describeSharing(key);
      if ([...this.#held.values()].some((it) => it.part === part)) continue;
      for (const other of seen.holders) other.isShared = true;
      known.set(part, { holders: seen.holders.add(holder) });
      this.#held.set(key, { part, holder });
    }
  }

  /** Takes the last state, if it could be read. */
  close(copy: JsonObject | undefined): void {
    const changed = Array.from(this.#held, ([key, { part, holder }]) => {
      const last = copy && JSON.stringify(copy[key]);
      const leftAs = last === holder.first ? undefined : last;
      const holders = known.get(part)?.holders ?? new Set();
      holders.delete(holder);
      known.set(part, { holders, leftAs });
      return leftAs !== undefined && holder.isShared ? key : undefined;
    }).find((key) => key !== undefined);
    if (changed !== undefined) throw describeSharing(changed);
  }
}

function describeSharing(key: string): InputError {
  const message = `Trials share the object "${key}" of the environment's state, so one sees what another did. Have setup give a deep copy, as with structuredClone.`;
  return new InputError("shared_state", message);
}
