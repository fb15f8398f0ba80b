import type { Block } from "../document/block";
import type { Flags } from "../document/command";
import type { TestSuite } from "../formats/junit";

export interface ViewContext {
  /** The files that the report is on, or a placeholder, for the command of a `next` block. */
  paths: readonly string[];
  /** The flags of the command that made the report, if one did. */
  flags?: Flags;
  /** The columns that a `code` block may take. */
  width: number;
}

/** How one kind of report is shown. `render` adds the report's `warnings`, so a view leaves them out. */
export interface View<Report extends object = object> {
  blocks(report: Report, context: ViewContext): Block[];
  /** Absent for a report in which nothing passes or fails. */
  suites?(report: Report): TestSuite[];
}
