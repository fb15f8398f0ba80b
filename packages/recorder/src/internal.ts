/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */

export { CallPairing } from "./call-pairing";
export { readGeminiPart } from "./gemini-part";
export { readHostedCall } from "./hosted-call";
export { iterateWithin } from "./iterate-within";
export { fromJsonText } from "./json-text";
export { withInvalidCalls } from "./langchain-calls";
export { type EventOrigin, findOrigin } from "./origin";
export { preciseNow } from "./precise-now";
export {
  readGeminiOutcome,
  readToolOutcome,
  type ToolOutcome,
} from "./tool-outcome";
