import type * as z from "zod";
import { describeValue } from "../text/describe-value";
import { InputError } from "./errors";

/**
 * Checks a value against a schema. The error names the field, what was found and what was wanted.
 *
 * @param subject What the value is, to open the message: "EntropicAgentScore options".
 */
export function parseWith<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  subject: string,
  code = "invalid_option",
): z.output<Schema> {
  // Most schemas are used once, so compiling them would cost more than it saves.
  const result = schema.safeParse(value, { reportInput: true, jitless: true });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 3).map(describeIssue).join("; ");
  throw new InputError(code, `${subject}: ${problems}`, { cause: result.error });
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const field = issue.path.length > 0 ? `${issue.path.join(".")}: ` : "";
  if (issue.code === "unrecognized_keys") {
    return `${field}unknown key ${issue.keys.map(describeValue).join(", ")}`;
  }
  const wanted = issue.message
    .replace(/^(Invalid \w+|Too small|Too big): /, "")
    .replace(/, received .*$/, "");
  return `${field}${wanted}, found ${describeValue(issue.input)}`;
}
