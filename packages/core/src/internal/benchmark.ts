export { LONGEST_TIMEOUT } from "../benchmark/run-benchmark";
