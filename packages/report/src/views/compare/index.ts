import type { View } from "../view";

export const COMPARE_VIEWS: View[] = [];
