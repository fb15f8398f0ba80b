export {
  type CapabilityOptions,
  GeneralCapabilityEval,
} from "../evaluators/capabilities/general-capability-eval";
