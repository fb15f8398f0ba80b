export { EntropyCallbackHandler } from "./entropy-callback-handler";
