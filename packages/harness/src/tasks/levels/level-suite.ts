import type { LevelId } from "@eea/core";
import * as z from "zod";
import type { HarnessSuite, JobOutcome } from "../../running/suite";
import { sizeSchema } from "../world/size";
import { LEVELS } from "./all-levels";
import type { Level, LevelFindings, LevelSettings } from "./level";

/** One trial of one level. */
export interface LevelSpec extends LevelSettings {
  level: LevelId;
  /** From 1. */
  trial: number;
}

export type LevelJobFindings = LevelFindings & Pick<LevelSpec, "level" | "trial">;

export type LevelOutcome = JobOutcome<LevelJobFindings>;

export const levelSuite: HarnessSuite<LevelSpec, LevelJobFindings> = {
  name: "levels",
  spec: z.object({
    level: z.enum(LEVELS.map(({ id }) => id)),
    trial: z.int().min(1),
    size: sizeSchema,
    articles: z.array(z.looseObject({ title: z.string(), content: z.string() })).optional(),
  }),
  async run({ level: id, trial, ...settings }, context) {
    const level = LEVELS.find((one) => one.id === id) as Level;
    return { ...(await level.run(context, settings)), level: id, trial };
  },
};
