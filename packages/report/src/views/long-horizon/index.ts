import type { View } from "../view";
import { longHorizonView } from "./long-horizon-view";

export const LONG_HORIZON_VIEWS: View[] = [longHorizonView];
