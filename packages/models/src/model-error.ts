import type { Usage } from "@eea/core";
import { OperationError } from "@eea/core/internal/errors";

/** Why `Model.generate` failed. It keeps no `cause`, which could hold the key. */
export class ModelError extends OperationError {
  /** Every further request would fail too. */
  readonly fatal: boolean;
  /** What an unusable reply cost. */
  readonly usage: Usage | undefined;

  constructor(code: string, message: string, details: { fatal?: boolean; usage?: Usage } = {}) {
    super(code, message);
    this.fatal = details.fatal ?? false;
    this.usage = details.usage;
  }
}
