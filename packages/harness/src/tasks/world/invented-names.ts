import type { Random } from "@eea/core/internal/numeric";

const ONSETS = "b br d dr f g gr h j k kr l m n p pr r s sk t th tr v z".split(" ");
const LINKS = "b d dr g k l ld lm lv m n nd nt r rb rd rn rv s sk st th v z".split(" ");
const VOWELS = [..."aeiou"];
const ENDINGS = "ak al ar ath ek el esh eth ik im ith od ok or oth ul um un ux yn".split(" ");
export const TRADES =
  "Mills Works Foundry Freight Textiles Optics Ceramics Shipping Timber Tools".split(" ");
const CODE_LETTERS = [..."BCDFGHJKLMNPQRSTVWXZ"];

/** Prefixes that would read as an insult. */
const UNFORTUNATE = /^(?:fag|fuk|kik|kunt|naz|neg|nig|ped)/i;

/**
 * Seeded names that no model has seen, such as "Vorneth". One instance never gives a word twice,
 * so a name always means one thing.
 */
export class InventedNames {
  readonly #random: Random;
  readonly #used: Set<string>;

  /** @param taken Words to avoid, case-insensitively. */
  constructor(random: Random, taken: Iterable<string> = []) {
    this.#random = random;
    this.#used = new Set([...taken].map((word) => word.toLowerCase()));
  }

  /** One capitalized word: a town, a product, a surname. */
  word(): string {
    return this.#fresh((attempt) => {
      // There are some 55,000 words of two syllables. Longer ones take over as those run short.
      const middle = Array.from({ length: 1 + Math.floor(attempt / 3) }, () => [VOWELS, LINKS]);
      const word = [ONSETS, ...middle.flat(), ENDINGS]
        .map((part) => this.#random.pick(part))
        .join("");
      return word.charAt(0).toUpperCase() + word.slice(1);
    });
  }

  words(count: number): string[] {
    return Array.from({ length: count }, () => this.word());
  }

  /** For the values of a field, such as tags or tiers. */
  lowerCaseWords(count: number): string[] {
    return this.words(count).map((word) => word.toLowerCase());
  }

  person(): string {
    return `${this.word()} ${this.word()}`;
  }

  /** "Vorneth Mills". */
  company(): string {
    return `${this.word()} ${this.#random.pick(TRADES)}`;
  }

  /** Up to ten companies that are easily confused: "Vorneth Mills", "Vorneth Optics". */
  sisterCompanies(count: number): string[] {
    const stem = this.word();
    return this.#random.sample(TRADES, count).map((trade) => `${stem} ${trade}`);
  }

  /** "KX-4821". */
  code(): string {
    const letter = (): string => this.#random.pick(CODE_LETTERS);
    return this.#fresh(() => `${letter()}${letter()}-${this.#random.int(1000, 9999)}`);
  }

  #fresh(draw: (attempt: number) => string): string {
    for (let attempt = 0; ; attempt++) {
      const name = draw(attempt);
      if (this.#used.has(name.toLowerCase()) || UNFORTUNATE.test(name)) continue;
      this.#used.add(name.toLowerCase());
      return name;
    }
  }
}
