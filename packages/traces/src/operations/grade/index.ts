export { type GradeFilesOptions, gradeFiles } from "./grade-files";
export type { MetricSpec } from "./load-metrics";
