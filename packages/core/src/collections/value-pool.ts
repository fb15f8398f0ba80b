import { mapKey } from "../text/digest";

/** Saves memory by keeping one copy of a text, or of a JSON value, that many runs have. */
export class ValuePool<Value> {
  readonly #values = new Map<string, Value>();
  readonly #most: number;

  /** @param most How many values it looks out for, since they may turn out to be all different. */
  constructor(most = 5000) {
    this.#most = most;
  }

  /** Gives an earlier value that is equal to this one, or else this one. Neither may be changed afterwards. */
  share<Given extends Value | undefined>(value: Given): Given {
    if (value === undefined) return value;
    const key = mapKey(typeof value === "string" ? value : JSON.stringify(value));
    const known = this.#values.get(key) as Given | undefined;
    if (known === undefined && this.#values.size < this.#most) this.#values.set(key, value);
    return known ?? value;
  }

  clear(): void {
    this.#values.clear();
  }
}
