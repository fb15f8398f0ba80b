export { describeError, errorChain } from "../errors/error-chain";
export { InputError, invalidOption, OperationError, toMessage, wrongValue } from "../errors/errors";
export { checkFormatVersion, FORMAT_VERSIONS } from "../errors/format-version";
export { listWarnings } from "../errors/list-warnings";
export { isOutageError, OUTAGE_STATUSES, soundsLikeOutage } from "../errors/outage";
export { parseWith } from "../errors/parse-with";
export { describeValue } from "../text/describe-value";
