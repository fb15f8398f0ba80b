/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */
export { modelVariables } from "./resolve-model";
