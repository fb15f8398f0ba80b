export { entropyOfCounts, entropyTerm } from "../entropy/shannon-entropy";
export { equalRowFinder } from "../numeric/equal-rows";
export { ExactSum, mean } from "../numeric/exact-sum";
export { packWords, unpackWords } from "../numeric/packed-words";
export { Random } from "../numeric/random";
export { sum } from "../numeric/sum";
export { successInterval } from "../reliability/success-interval";
