import { baselineAgent } from "../baseline/baseline-agent";
import { defineAgent } from "../protocol/define-agent";

defineAgent(baselineAgent());
