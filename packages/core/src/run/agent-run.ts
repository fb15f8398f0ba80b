import { MAX_DEPTH, nestsDeeperThan } from "../json/json";
import { tooDeep } from "../json/parse-json";
import { parseRun } from "./parse-run";
import type * as types from "./types";

export type AgentRun = types.AgentRun;

export const AgentRun = {
  /**
   * Checks a record and gives it as a run. It reads camelCase and snake_case, the short forms, and
   * values as warehouses and spreadsheets store them. Unknown fields move to `metadata`.
   *
   * @throws An error with the code `invalid_run`, which names the field at fault.
   * @example
   * AgentRun.from({ task: 7, trajectory: ["search"], success: "True" });
   * // { taskId: "7", success: true, events: [{ kind: "action", name: "search" }] }
   */
  from(record: unknown): AgentRun {
    if (nestsDeeperThan(record, MAX_DEPTH)) throw tooDeep();
    return parseRun(record);
  },
};
