export {
  type BaselineUse,
  type FailingTask,
  listComparisons,
  type ReplayUse,
} from "../experiment/experiment";
