export { type AnswerGrade, type AnswerKey, gradeAnswer } from "../grading/grade-answer";
