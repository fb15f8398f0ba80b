export type { AgentUnderTest } from "./agents/agent-under-test";
export { estimateRun } from "./agents/llm/estimate-run";
export type { AgentOptions, SandboxOptions } from "./agents/process/agent-options";
export { AgentSubprocess } from "./agents/process/agent-subprocess";
export type { MemoryItem, MemoryPage } from "./agents/protocol/messages";
export { type AnswerGrade, type AnswerKey, gradeAnswer } from "./grading/grade-answer";
export { cognitiveMemory } from "./memory/cognitive-memory";
export type { MemoryBackend, MemoryFactory, MemoryPlace } from "./memory/memory-backend";
export { noMemory } from "./memory/no-memory";
export { sqliteMemory } from "./memory/sqlite-memory";

export { type HarnessOptions, runHarness } from "./running/levels/run-harness";
export type { HarnessProgress, RunOptions } from "./running/run-options";
export {
  type MemoryBenchmarkOptions,
  measureRetrieval,
  type RetrievalOptions,
  runMemoryBenchmark,
} from "./tasks/benchmarks/run-benchmark";
export {
  type CapabilityOptions,
  GeneralCapabilityEval,
} from "./tasks/evaluators/capabilities/general-capability-eval";
export {
  LongHorizonMemoryEval,
  type LongHorizonOptions,
} from "./tasks/evaluators/long-horizon/long-horizon-memory-eval";
export {
  MetacognitionGrader,
  type MetacognitionGraderOptions,
  type ResponseContext,
} from "./tasks/evaluators/metacognition/metacognition-grader";
export {
  runLongHorizonSelfImprove,
  type SelfImproveOptions,
} from "./tasks/evaluators/self-improve/run-long-horizon-self-improve";
export {
  TeachingSession,
  type TeachingSessionOptions,
} from "./tasks/evaluators/teaching/teaching-session";
export {
  type CollectedNews,
  type CollectNewsOptions,
  collectNews,
  type NewsSource,
} from "./tasks/news/collect-news";
export type { NewsArticle } from "./tasks/news/news-article";
export {
  type GenerateQuizOptions,
  generateQuiz,
} from "./tasks/quiz/generate-quiz";
export type { Quiz, QuizLevel, QuizQuestion, QuizUnit } from "./tasks/quiz/quiz";
