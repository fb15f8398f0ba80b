import type { JsonObject } from "@eea/core/internal/json";
import type { Message } from "../message";

/** One way of writing the items of a conversation. A list of them is a format of the same name. */
export interface Dialect {
  name: string;
  /** Whether this item is in this dialect. Plain user and system messages are in none. */
  shows(item: JsonObject): boolean;
  /** Absent where the shared reader of messages knows the dialect. An item may be several messages. */
  read?(item: JsonObject, wrapper: JsonObject | undefined): Message[];
  /** Whether it marks failed calls. This decides only for a run that has no result to judge by. */
  marksFailures: boolean;
  /** Whether it is a coding agent's, whose input and latency are those of a session. */
  isSession?: boolean;
}
