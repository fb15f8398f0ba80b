import type { EntropicAgentScore } from "../evaluator/entropic-agent-score";
import type { PriceList } from "../prices/price-list";
import { sortNaturally } from "../text/natural-order";
import { fromCompactText, toCompactText } from "./compact-text";
import type { EntropyReport } from "./report";
import { Tally } from "./tally";

type Key = string | null;
type Group = NonNullable<EntropyReport["groups"]>[number];

/** Each group's counts as text. A group may occur more than once. */
export type PackedGroups = [key: Key, text: string][];

/** A tally takes several kilobytes, so the groups beyond these are kept as a short text. */
const OPEN_GROUPS = 10_000;
/** A group's texts are merged into one when it has this many. */
const MOST_TEXTS = 8;

/** The tally of each group of a summary. */
export class GroupTallies {
  readonly #openGroups: number;
  readonly #open = new Map<Key, Tally>();
  /** A line of text for each time that a group was added to. */
  readonly #packed = new Map<Key, string>();
  /** The latest additions to a packed group. The runs of a group often come together. */
  #latest: [key: Key, tally: Tally] | undefined;

  constructor(openGroups: number = OPEN_GROUPS) {
    this.#openGroups = openGroups;
  }

  /** A tally that adds to a group, until the next call of any method. */
  open(key: Key): Tally {
    const known = this.#open.get(key) ?? (this.#latest?.[0] === key ? this.#latest[1] : undefined);
    if (known) return known;
    this.#packLatest();
    const tally = new Tally();
    if (this.#open.size < this.#openGroups) this.#open.set(key, tally);
    else this.#latest = [key, tally];
    return tally;
  }

  /** All the counts of a group. Adding to the result may have no effect. */
  read(key: Key): Tally {
    this.#packLatest();
    return this.#open.get(key) ?? withTexts(new Tally(), this.#packed.get(key) as string);
  }

  keys(): Key[] {
    this.#packLatest();
    return [...this.#open.keys(), ...this.#packed.keys()];
  }

  /** The counts of all groups together. */
  whole(): Tally {
    this.#packLatest();
    const whole = new Tally();
    for (const tally of this.#open.values()) whole.merge(tally.state());
    for (const texts of this.#packed.values()) withTexts(whole, texts);
    return whole;
  }

  /** In natural order, with `null` last. A packed group's report is made each time it is read. */
  reports(score: EntropicAgentScore, prices?: PriceList): Group[] {
    const keys = this.keys();
    const named = sortNaturally(
      keys.filter((key) => key !== null),
      (key) => key,
    );
    const makeReport = (key: Key): EntropyReport => this.read(key).report(score, prices);
    // One getter for all, since a closure for each would take more memory than its counts do.
    const lazy = {
      enumerable: true,
      get(this: Group): EntropyReport {
        return makeReport(this.key);
      },
    };
    return (named.length < keys.length ? [...named, null] : named).map((key) =>
      this.#open.has(key)
        ? { key, report: makeReport(key) }
        : (Object.defineProperty({ key }, "report", lazy) as Group),
    );
  }

  pack(): PackedGroups {
    this.#packLatest();
    const open = Array.from(this.#open, ([key, tally]): [Key, string] => [
      key,
      toCompactText(tally.state()),
    ]);
    return [...open, ...this.#packed];
  }

  mergePacked(groups: PackedGroups): void {
    for (const [key, texts] of groups) {
      const staysOpen = this.#open.has(key) || this.#open.size < this.#openGroups;
      if (staysOpen) withTexts(this.open(key), texts);
      else this.#append(key, texts);
    }
  }

  #packLatest(): void {
    if (this.#latest === undefined) return;
    const [key, tally] = this.#latest;
    this.#latest = undefined;
    this.#append(key, toCompactText(tally.state()));
  }

  #append(key: Key, text: string): void {
    const earlier = this.#packed.get(key);
    const texts = earlier === undefined ? text : `${earlier}\n${text}`;
    const isLong = earlier !== undefined && texts.split("\n").length >= MOST_TEXTS;
    this.#packed.set(key, isLong ? toCompactText(withTexts(new Tally(), texts).state()) : texts);
  }
}

function withTexts(tally: Tally, texts: string): Tally {
  for (const text of texts.split("\n")) tally.merge(fromCompactText(text));
  return tally;
}
