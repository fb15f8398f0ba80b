export { type GradeFilesOptions, gradeFiles } from "./grade-files";
