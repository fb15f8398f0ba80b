export { modelSchema } from "./metric-options";
export * from "./tools/argument-differences";
export * from "./tools/call-filter";
