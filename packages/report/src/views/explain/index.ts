import type { View } from "../view";
import { explanationView } from "./explanation-view";

export const EXPLAIN_VIEWS: View[] = [explanationView];
