import type { View } from "../view";
import { harnessView } from "./harness-view";

export const HARNESS_VIEWS: View[] = [harnessView];
