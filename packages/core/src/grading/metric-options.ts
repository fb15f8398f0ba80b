import * as z from "zod";
import { isObject } from "../json/json";
import type { Model } from "../model/model";

export const thresholdSchema = z.number().min(0).max(1);

export const modelSchema = z.custom<Model>(
  (value) => isObject(value) && typeof value.generate === "function",
  'expected a Model, such as resolveModel("openai:NAME") from @eea/models',
);

export function functionSchema<Signature>(): z.ZodType<Signature> {
  return z.custom<Signature>((value) => typeof value === "function", "expected a function");
}
