import type { View } from "../view";

export const HARNESS_VIEWS: View[] = [];
