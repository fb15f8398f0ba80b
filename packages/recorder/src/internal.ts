/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */

export { CallPairing } from "./call-pairing";
export { readGeminiPart } from "./gemini-part";
export { readHostedCall } from "./hosted-call";
export { iterateWithin } from "./iterate-within";
export { fromJsonText } from "./json-text";
export { withInvalidCalls } from "./langchain-calls";
export { type EventOrigin, findOrigin, preciseNow } from "./origin";
export {
  readGeminiOutcome,
  readToolOutcome,
  type ToolOutcome,
} from "./tool-outcome";
