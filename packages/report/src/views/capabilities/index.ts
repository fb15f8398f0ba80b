import type { View } from "../view";
import { capabilitiesView } from "./capabilities-view";

export const CAPABILITY_VIEWS: View[] = [capabilitiesView];
