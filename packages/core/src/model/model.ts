import type * as z from "zod";
import type { Usage } from "../run/types";

export interface ModelRequest<Reply> {
  /** The instructions. Text that the agent or a user wrote belongs in `prompt`, never here. */
  system: string;
  prompt: string;
  /** The shape of the reply: an object whose fields are all required, if nullable. */
  schema: z.ZodType<Reply>;
  signal?: AbortSignal;
}

export interface ModelResponse<Reply> {
  /** The reply, checked against the request's schema. */
  value: Reply;
  /** The tokens that this call spent. Absent when unknown, and when a cache answered. */
  usage?: Usage;
  /** Whether a cache answered, so that the reply cost nothing. */
  cached?: boolean;
}

/** A language model that answers in JSON of a given shape. `@eea/models` has the real providers. */
export interface Model {
  /** `PROVIDER:NAME`, as reports show it. */
  readonly id: string;
  /** Whatever else shapes a reply, such as the server and the temperature. A cache keys on it. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /**
   * Rejects when no valid reply can be had. An error with `fatal: true`, as for a wrong key, means
   * that every further request would fail too, and stops the evaluation that made it. An error
   * with `usage` tells what an unusable reply cost.
   */
  generate<Reply>(request: ModelRequest<Reply>): Promise<ModelResponse<Reply>>;
}

/** Whether an error from `Model.generate` should stop all further requests. */
export function isFatal(error: unknown): boolean {
  return error instanceof Error && "fatal" in error && error.fatal === true;
}
