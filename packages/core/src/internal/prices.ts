export { ModelMeter } from "../model/model-meter";
export { addPrices, ModelCalls, priceCall, priceRun } from "../prices/model-calls";
