import type { View } from "../view";

export const LONG_HORIZON_VIEWS: View[] = [];
