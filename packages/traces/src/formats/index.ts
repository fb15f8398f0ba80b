import { tauBench } from "./tau-bench";
import { tau2 } from "./tau2";
import type { TraceFormat } from "./trace-format";

/** Every format but the native one, which is tried last: others have `events` or `trajectory` too. */
export const IMPORTED_FORMATS: readonly TraceFormat[] = [tauBench, tau2];
