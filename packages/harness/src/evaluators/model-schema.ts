import type { Model } from "@eea/core";
import { isObject } from "@eea/core/internal";
import * as z from "zod";

export const modelSchema = z.custom<Model>(
  (model) => isObject(model) && "generate" in model,
  "expected a Model",
);
