export { findCrash, findInterruption, findOutage, OUTAGE } from "../run/crash";
export * from "../run/events";
export {
  invalidField,
  readAmount,
  readBoolean,
  readCount,
  readError,
  readItems,
  readLabel,
  readList,
  readNumber,
  readObject,
  readUsage,
} from "../run/fields";
export { parseExpectedTools } from "../run/parse-expected-tools";
export { parseRun, RUN_FIELD_NAMES } from "../run/parse-run";
export { runIdentity } from "../run/run-identity";
