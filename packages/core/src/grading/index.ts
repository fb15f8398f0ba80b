export type { CallFilterOptions } from "./tools/call-filter";
