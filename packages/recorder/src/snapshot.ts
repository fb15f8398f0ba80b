/** About how many characters of one value are kept. */
export const SIZE_LIMIT = 1_000_000;
const DEPTH_LIMIT = 64;
/** What a value counts against the limit beside its text, so that many small ones reach it too. */
const VALUE_SIZE = 10;

/**
 * A copy of any value as plain JSON data, which later changes to the original can't reach.
 *
 * It never throws, reads no getter, advances no iterator, and stops at {@link SIZE_LIMIT}. What JSON
 * can't hold becomes a note in brackets.
 *
 * @example
 * const node = { id: 7n };
 * node.self = node;
 * snapshot(node); // { id: "7", self: "[Circular]" }
 */
export function snapshot(value: unknown): unknown {
  return new Copier().copy(value);
}

class Copier {
  #room = SIZE_LIMIT;
  readonly #ancestors = new Set<object>();

  copy(value: unknown): unknown {
    this.#room -= VALUE_SIZE;
    switch (typeof value) {
      case "string":
        return this.#text(value);
      case "number":
        return Number.isFinite(value) ? value + 0 : String(value);
      case "bigint":
      case "symbol":
        return String(value);
      case "function":
        return "[Function]";
      case "object":
        return value && this.#guarded(value);
      default:
        return value;
    }
  }

  #text(text: string): string {
    const room = Math.max(this.#room, 100);
    this.#room -= text.length;
    if (text.length <= room) return text;
    // A slice would keep the whole of the original in memory.
    const kept = structuredClone(text.slice(0, room).replace(/[\ud800-\udbff]$/, ""));
    return `${kept}[${text.length - kept.length} more characters]`;
  }

  #guarded(value: object): unknown {
    if (this.#ancestors.has(value)) return "[Circular]";
    if (this.#ancestors.size >= DEPTH_LIMIT) return "[Too deep]";
    this.#ancestors.add(value);
    try {
      return this.#object(value);
    } catch {
      return "[Unreadable]";
    } finally {
      this.#ancestors.delete(value);
    }
  }

  #object(value: object): unknown {
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
      return `[${value.byteLength} bytes]`;
    }
    if (Array.isArray(value)) return this.#list(value, value.length);
    if (value instanceof Set || value instanceof Map) return this.#list(value, value.size);
    if (value instanceof Error) return this.#members({ name: value.name, message: value.message });
    if (value instanceof RegExp) return this.#text(String(value));
    if ("toJSON" in value && typeof value.toJSON === "function") {
      const json: unknown = value.toJSON();
      if (json !== value) return this.copy(json);
    }
    return this.#members(value);
  }

  #list(items: Iterable<unknown>, count: number): unknown[] {
    const copies: unknown[] = [];
    for (const item of items) {
      if (this.#room <= 0) return [...copies, `[${count - copies.length} more items]`];
      copies.push(this.copy(item) ?? null);
    }
    return copies;
  }

  #members(value: object): object {
    const keys = Object.keys(value);
    const members: [string, unknown][] = [];
    for (const [index, key] of keys.entries()) {
      if (this.#room <= 0) {
        members.push(["…", `[${keys.length - index} more keys]`]);
        break;
      }
      const property = Object.getOwnPropertyDescriptor(value, key);
      const name = this.#text(key);
      const member = property?.get ? "[Getter]" : this.copy(property?.value);
      if (member !== undefined) members.push([name, member]);
    }
    return Object.fromEntries(members);
  }
}
