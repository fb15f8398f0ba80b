import type { View } from "../view";

export const EXPLAIN_VIEWS: View[] = [];
