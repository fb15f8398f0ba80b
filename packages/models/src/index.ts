export { cached } from "./cached";
export type { ModelOptions } from "./model-options";
export { resolveModel } from "./resolve-model";
