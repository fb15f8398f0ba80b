export type { AgentUnderTest } from "./context/agent-under-test";
export type { RunOptions } from "./context/with-context";
export {
  type CapabilityOptions,
  GeneralCapabilityEval,
} from "./evaluators/capabilities/general-capability-eval";
export {
  LongHorizonMemoryEval,
  type LongHorizonOptions,
} from "./evaluators/long-horizon/long-horizon-memory-eval";
export {
  MetacognitionGrader,
  type MetacognitionGraderOptions,
  type ResponseContext,
} from "./evaluators/metacognition/metacognition-grader";
export {
  runLongHorizonSelfImprove,
  type SelfImproveOptions,
} from "./evaluators/self-improve/run-long-horizon-self-improve";
export {
  TeachingSession,
  type TeachingSessionOptions,
} from "./evaluators/teaching/teaching-session";
export { type AnswerGrade, type AnswerKey, gradeAnswer } from "./grading/grade-answer";
export { cognitiveMemory } from "./memory/cognitive-memory";
export type { MemoryBackend, MemoryFactory, MemoryPlace } from "./memory/memory-backend";
export { noMemory } from "./memory/no-memory";
export { sqliteMemory } from "./memory/sqlite-memory";
export {
  type CollectedNews,
  type CollectNewsOptions,
  collectNews,
  type NewsSource,
} from "./news/collect-news";
export type { NewsArticle } from "./news/news-article";
export { type AgentOptions, AgentSubprocess } from "./process/agent-subprocess";
export type { SandboxOptions } from "./process/sandbox";
export type { MemoryItem, MemoryPage } from "./protocol/messages";
export { type GenerateQuizOptions, generateQuiz } from "./quiz/generate-quiz";
export type { Quiz, QuizLevel, QuizQuestion, QuizUnit } from "./quiz/quiz";
export { type HarnessOptions, type HarnessProgress, runHarness } from "./run/run-harness";
