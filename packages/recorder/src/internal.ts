/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */

export { CallPairing } from "./call-pairing";
export { readHostedCall } from "./hosted-call";
export { iterateWithin } from "./iterate-within";
export { fromJsonText } from "./json-text";
export {
  readCodeOutcome,
  readGeminiOutcome,
  readToolOutcome,
  type ToolOutcome,
} from "./tool-outcome";
