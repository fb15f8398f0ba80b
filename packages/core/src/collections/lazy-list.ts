/** Lists that may not fit in memory. Their items are made anew each time that they are iterated. */

/** What `Array.prototype.flatMap` gives, made only as it is iterated. */
export function flatMapLazily<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item, index: number) => Iterable<Result>,
): Iterable<Result> {
  return {
    *[Symbol.iterator]() {
      let index = 0;
      for (const item of items) yield* map(item, index++);
    },
  };
}

/** Whether {@link flatMapLazily} made a value. An array or a set has its iterator by inheritance. */
export function isLazyList(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Object.hasOwn(value, Symbol.iterator);
}

/** The first items that pass a test. The list is read no further than the last of them. */
export function findFirst<Item>(
  items: Iterable<Item>,
  count: number,
  test: (item: Item) => boolean,
): Item[] {
  const found: Item[] = [];
  for (const item of count > 0 ? items : []) if (test(item) && found.push(item) === count) break;
  return found;
}
