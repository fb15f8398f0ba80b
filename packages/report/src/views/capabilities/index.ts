import type { View } from "../view";

export const CAPABILITY_VIEWS: View[] = [];
