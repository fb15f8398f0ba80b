export type { BaselineUse, FailingTask, ReplayUse } from "../experiment/experiment";
