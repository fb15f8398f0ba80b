/** For the other `@eea` packages. It is not public API: any release may change it. */
export { modelVariables } from "./resolve-model";
