import { type Entropy, entropyOfCounts, entropyTerm } from "../entropy/shannon-entropy";
import { ExactSum } from "../numeric/exact-sum";
import { isAction } from "../run/events";
import type { AgentEvent } from "../run/types";
import { type Digest, digest, mapKey } from "../text/digest";
import { scramble } from "../text/hash";
import { naturalOrder } from "../text/natural-order";
import { remembered } from "../text/remembered";
import type { SummaryState } from "./state";

interface Name {
  text: string;
  index: number;
  digest: Digest;
  actions: number;
  calls: number;
  /** How often each action came next, by the index of its name. Sparse. */
  next: number[];
}

/** Each group of a report meets the same few names. */
const digestOfName = remembered(digest);

/** How often each name occurs as an action and as a tool, and which action follows which. */
export class ActionCounts {
  readonly #names = new Map<string, Name>();

  /**
   * Counts the events of one run, and gives a 128-bit fingerprint of their names in order. That
   * stands in for the trajectory: it is as good as unique, and its size doesn't grow with the run.
   */
  add(events: readonly AgentEvent[]): Digest {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let previous: Name | undefined;
    for (const event of events) {
      const name = this.#name(event.name);
      a = scramble(a ^ name.digest[0]);
      b = scramble(b ^ name.digest[1]);
      c = scramble(c ^ name.digest[2]);
      d = scramble(d ^ name.digest[3]);
      if (!isAction(event)) continue;
      name.actions++;
      if (event.kind === "tool") name.calls++;
      if (previous) follow(previous, name, 1);
      previous = name;
    }
    return [a, b, c, d];
  }

  /** The entropy of all actions, or of the tool calls alone. */
  entropy(counted: "actions" | "calls"): Entropy {
    return entropyOfCounts(Array.from(this.#names.values(), (name) => name[counted]));
  }

  /** H(next | previous): the entropy of what follows each action, weighted by how often one does. */
  transitionEntropy(): number {
    const bits = new ExactSum();
    let transitions = 0;
    for (const name of this.#names.values()) {
      const counts = Object.values(name.next);
      const total = counts.reduce((sum, count) => sum + count, 0);
      for (const count of counts) bits.add(total * entropyTerm(count / total));
      transitions += total;
    }
    return transitions === 0 ? 0 : bits.value / transitions;
  }

  /** The most used tool comes first. */
  toolCounts(): Record<string, number> {
    const tools = [...this.#names.values()].filter((name) => name.calls > 0);
    tools.sort((a, b) => b.calls - a.calls || naturalOrder(a.text, b.text));
    return Object.fromEntries(tools.map((name) => [name.text, name.calls]));
  }

  state(): SummaryState["names"] {
    return Array.from(this.#names.values(), ({ text, actions, calls, next }) => ({
      text,
      actions,
      calls,
      next: Object.entries(next).map(([index, count]) => [Number(index), count]),
    }));
  }

  merge(state: SummaryState["names"]): void {
    const names = state.map(({ text }) => this.#name(text));
    for (const [index, { actions, calls, next }] of state.entries()) {
      const name = names[index] as Name;
      name.actions += actions;
      name.calls += calls;
      for (const [other, count] of next) follow(name, names[other] as Name, count);
    }
  }

  #name(text: string): Name {
    const key = mapKey(text);
    let name = this.#names.get(key);
    if (name === undefined) {
      name = {
        text,
        index: this.#names.size,
        digest: digestOfName(text),
        actions: 0,
        calls: 0,
        next: [],
      };
      this.#names.set(key, name);
    }
    return name;
  }
}

function follow(previous: Name, name: Name, count: number): void {
  previous.next[name.index] = (previous.next[name.index] ?? 0) + count;
}
