import type { View } from "../view";

export const GRADE_VIEWS: View[] = [];
