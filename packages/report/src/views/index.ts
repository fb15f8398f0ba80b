import { CAPABILITY_VIEWS } from "./capabilities";
import { COMPARE_VIEWS } from "./compare";
import { entropyView } from "./entropy/entropy-view";
import { perRunView } from "./entropy/per-run-view";
import { EXPLAIN_VIEWS } from "./explain";
import { GRADE_VIEWS } from "./grade";
import { HARNESS_VIEWS } from "./harness";
import { LEARNING_EVALUATOR_VIEWS } from "./learning-evaluators";
import { LONG_HORIZON_VIEWS } from "./long-horizon";
import type { View } from "./view";

export const VIEWS: readonly View[] = [
  entropyView,
  perRunView,
  ...GRADE_VIEWS,
  ...COMPARE_VIEWS,
  ...EXPLAIN_VIEWS,
  ...HARNESS_VIEWS,
  ...LONG_HORIZON_VIEWS,
  ...LEARNING_EVALUATOR_VIEWS,
  ...CAPABILITY_VIEWS,
];
