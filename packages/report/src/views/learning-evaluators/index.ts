import type { View } from "../view";

export const LEARNING_EVALUATOR_VIEWS: View[] = [];
