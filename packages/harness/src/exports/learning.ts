export {
  MetacognitionGrader,
  type MetacognitionGraderOptions,
  type ResponseContext,
} from "../evaluators/metacognition/metacognition-grader";
export {
  runLongHorizonSelfImprove,
  type SelfImproveOptions,
} from "../evaluators/self-improve/run-long-horizon-self-improve";
export {
  TeachingSession,
  type TeachingSessionOptions,
} from "../evaluators/teaching/teaching-session";
