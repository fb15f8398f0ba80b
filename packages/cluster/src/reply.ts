import { isInputError, isOperationError } from "@eea/core";
import { InputError, OperationError, toMessage } from "@eea/core/internal/errors";

/**
 * What a worker answers. An error is a reply too: BullMQ would keep only its message, and the
 * submitter needs to know whose fault it was.
 */
export type Reply<Value> =
  { value: Value } | { error: { code: string; message: string; isInput: boolean } };

export async function toReply<Value>(work: () => Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    const code = isInputError(error) || isOperationError(error) ? error.code : "worker_failed";
    return { error: { code, message: toMessage(error), isInput: isInputError(error) } };
  }
}

export function fromReply<Value>(reply: Reply<Value>): Value {
  if ("value" in reply) return reply.value;
  const { code, message, isInput } = reply.error;
  throw new (isInput ? InputError : OperationError)(code, `On a worker: ${message}`);
}
