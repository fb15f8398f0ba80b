import type { GradeFilesOptions } from "@eea/traces";
import type { InputFlags } from "../../options/input";
import type { OutputFlags } from "../../options/output";

export const GRADE_FORMATS = ["text", "json", "markdown", "junit", "html"] as const;

type PassedOn =
  | "threshold"
  | "answerMatch"
  | "match"
  | "args"
  | "ignoreArgs"
  | "only"
  | "ignoreFailed"
  | "expected"
  | "allowMissing"
  | "saveRuns"
  | "minPassRate"
  | "concurrency";

export interface GradeFlags extends InputFlags, OutputFlags, Pick<GradeFilesOptions, PassedOn> {
  metric?: string[];
  rules?: string[];
  rubric?: string[];
  model?: string;
  timeout?: number;
  cache: boolean;
  cacheDir: string;
}
