export { countValues, getOrAdd, groupBy } from "../collections/group-by";
export { isAsyncIterable, isIterable } from "../collections/iterables";
export { findFirst, flatMapLazily, isLazyList } from "../collections/lazy-list";
export { mapValues } from "../collections/map-values";
export { ValuePool } from "../collections/value-pool";
