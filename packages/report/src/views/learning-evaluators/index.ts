import type { View } from "../view";
import { metacognitionView } from "./metacognition-view";
import { selfImprovementView } from "./self-improvement-view";
import { teachingView } from "./teaching-view";

export const LEARNING_EVALUATOR_VIEWS: View[] = [
  teachingView,
  selfImprovementView,
  metacognitionView,
];
