import { scramble } from "../text/hash";

/**
 * Finds equal rows in a table of 32-bit words, whose rows start with a hash. It is a hash table with
 * open addressing, since a `Map` would take several times the memory and holds only 2^24 entries.
 *
 * @param words How many words at the start of a row are compared.
 * @returns A function that is given where a row starts, and gives where the first equal row that it
 *   was given starts, which may be this one.
 */
export function equalRowFinder(
  table: Int32Array,
  rowCount: number,
  words: number,
): (row: number) => number {
  // At most half full. A slot holds its row's start plus 1, so that 0 can mean empty.
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(Math.max(1, rowCount)) + 1));
  const mask = slots.length - 1;
  return (row) => {
    const hash = (table[row] as number) ^ scramble(table[row + words - 1] as number);
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      slots[slot] ||= row + 1;
      const other = (slots[slot] as number) - 1;
      let word = other === row ? words : 0;
      while (word < words && table[other + word] === table[row + word]) word++;
      if (word === words) return other;
    }
  };
}
