export { addPrices, ModelCalls, priceCall, priceRun } from "../prices/model-calls";
