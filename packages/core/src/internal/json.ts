export { canonicalJson } from "../json/canonical-json";
export { isObject, type JsonObject, MAX_DEPTH, valueAt } from "../json/json";
export { jsonEqual } from "../json/json-equal";
export { createRecordParser, decodeJsonText, parseJson, tooDeep } from "../json/parse-json";
export { camelCase, snakeCase } from "../serialization/respell";
