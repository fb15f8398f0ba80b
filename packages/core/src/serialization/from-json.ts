import { InputError } from "../errors/errors";
import { checkFormatVersion } from "../errors/format-version";
import { isObject } from "../json/json";
import { AgentRun } from "../run/agent-run";
import type { EntropyReport } from "../summary/report";
import { describeValue } from "../text/describe-value";
import type { Report } from "./report";
import { camelCase, respell } from "./respell";
import { inferKind, upgrade } from "./upgrade";
import { isReportKind, REPORT_FIELDS } from "./user-fields";

/**
 * The inverse of `toJSON`: a stored report, a run or a list of them, as the library gives it. A
 * report of an earlier release is upgraded, but lacks the figures that were not measured then.
 *
 * @throws An error with the code `invalid_report` or, for what a later release wrote,
 * `unsupported_version`.
 * @example
 * const report = fromJSON(JSON.parse(await readFile("report.json", "utf8")));
 * if (report.kind === "comparison") console.log(report.failedGates);
 */
export function fromJSON<Value extends object = Report>(json: unknown): Value {
  return read(json) as Value;
}

function read(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(read);
  if (!isObject(json)) throw notAReport(json);
  if (Array.isArray(json.events)) return AgentRun.from(json);
  // The reports on single runs are rows of a bare list, with no kind and no version.
  if ("entropy_curve" in json || "entropyCurve" in json) return respell(json, {}, camelCase);

  const kind = json.kind ?? inferKind(json);
  const version = json.format_version ?? json.formatVersion;
  checkFormatVersion(kind === "harness" ? "harnessResult" : "report", version, "this report");
  if (!isReportKind(kind)) throw notAReport(json);
  const report = { kind, ...(respell(json, REPORT_FIELDS[kind], camelCase) as object) } as Report;
  if (report.kind === "entropy")
    for (const group of report.groups ?? []) group.report = read(group.report) as EntropyReport;
  return upgrade(report);
}

function notAReport(json: unknown): InputError {
  const hasKind = isObject(json) && typeof json.kind === "string" && "format_version" in json;
  return new InputError(
    "invalid_report",
    hasKind
      ? `This release has no report of the kind ${describeValue(json.kind)}. Upgrade EEA to read it.`
      : `expected a report of EEA, found ${describeValue(json)}`,
  );
}
