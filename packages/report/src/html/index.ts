import { InputError } from "@eea/core/internal";
import type { RenderOptions } from "../options";

export async function renderHtml(_report: object, _options: RenderOptions): Promise<string> {
  throw new InputError("invalid_option", "This report has no HTML form.");
}
