export { findLabel, GRADED } from "../grading/labels/label";
