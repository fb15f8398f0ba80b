export { countValues, groupBy } from "../collections/group-by";
export { isAsyncIterable, isIterable } from "../collections/iterables";
export { mapValues } from "../collections/map-values";
