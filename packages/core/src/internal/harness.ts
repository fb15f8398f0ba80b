export type { EvaluatorReport } from "../harness/evaluator-report";
export type { SecondOpinions } from "../harness/second-opinions";
