import type { View } from "../view";
import { gradeView } from "./grade-view";

export const GRADE_VIEWS: View[] = [gradeView];
