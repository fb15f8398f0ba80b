/** For the other `@eea` packages. It is not public API: any release may change it. */

export { requestedWait } from "./request/failure";
export { modelVariables } from "./resolve-model";
