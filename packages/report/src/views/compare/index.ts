import type { View } from "../view";
import { comparisonView } from "./comparison-view";

export const COMPARE_VIEWS: View[] = [comparisonView];
