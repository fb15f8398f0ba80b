import type { AgentError } from "@eea/core";
import { plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { listSection } from "../blocks";

export function failureBlocks(
  errors: readonly (AgentError & { count: number; level?: string })[],
): Block[] {
  const items = errors.map(
    ({ level, count, message }) =>
      `${level ? `${level}, ` : ""}${plural(count, "time")}: the agent ${message}`,
  );
  return listSection("Failures, which are not wrong answers", items);
}
