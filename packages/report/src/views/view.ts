import type { Block } from "../document/block";
import type { Flags } from "../document/command";
import type { JunitSuite } from "../formats/junit";
import type { RunSample } from "../sample/run-sample";

export interface ViewContext {
  /** The files that the report is on, or a placeholder, for the command of a `next` block. */
  paths: readonly string[];
  /** The flags of the command that made the report, if one did. */
  flags?: Flags;
  /** The columns that a `code` block may take. */
  width: number;
  /** Whether the blocks are for a page, which has room for more than text has. */
  isPage?: boolean;
  /** For a page: what it can show of the runs behind the report, if they were given. */
  sample?: RunSample;
}

/** How one kind of report is shown. `render` adds the report's `warnings`, so a view leaves them out. */
export interface View<Report extends object = object> {
  /** The kind of report, for a page's masthead. By default "Report". */
  name?: string;
  blocks(report: Report, context: ViewContext): Block[];
  /** Absent for a report in which nothing passes or fails. */
  suites?(report: Report): JunitSuite[];
}

export const ON_PAGE: ViewContext = { paths: [], width: 100, isPage: true };
