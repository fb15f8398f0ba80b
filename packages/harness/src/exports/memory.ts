export {
  LongHorizonMemoryEval,
  type LongHorizonOptions,
} from "../evaluators/long-horizon/long-horizon-memory-eval";
export { type AnswerGrade, type AnswerKey, gradeAnswer } from "../grading/grade-answer";
export {
  type CollectedNews,
  type CollectNewsOptions,
  collectNews,
  type NewsSource,
} from "../news/collect-news";
export type { NewsArticle } from "../news/news-article";
export { type GenerateQuizOptions, generateQuiz } from "../quiz/generate-quiz";
export type { Quiz, QuizLevel, QuizQuestion, QuizUnit } from "../quiz/quiz";
