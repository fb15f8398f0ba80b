export { readTokenUsage } from "../model/read-token-usage";
