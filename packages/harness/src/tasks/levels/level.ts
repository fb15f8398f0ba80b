import type { LevelId, LevelResult, TaskSize } from "@eea/core";
import { meanScore } from "../../grading/scores";
import type { LevelContext } from "../../running/context/level-context";
import type { Findings } from "../../running/suite";
import type { NewsArticle } from "../news/news-article";

/** One level of the harness: it makes its tasks from the context's seed, sets them and grades them. */
export interface Level {
  id: LevelId;
  /** As reports show it: "Basic Recall". */
  name: string;
  /** Whether it can only be passed by recalling what was taught. Its misses are then diagnosed. */
  testsMemory?: boolean;
  run(context: LevelContext, settings: LevelSettings): Promise<LevelFindings>;
}

export interface LevelSettings {
  /** The user's own articles, if any. */
  articles?: readonly NewsArticle[];
  size?: TaskSize;
}

export interface LevelFindings
  extends Findings,
    Pick<LevelResult, "familyScores" | "forgettingCurve" | "note"> {
  /** In place of the level's name, where it tested less than that says. */
  name?: string;
  /** Where the tasks came from. The default is `generated`. */
  source?: "generated" | "news";
  /** Why there are no units. The level's score is then `null`. */
  reason?: string;
  /** How knowledge reached the test past the memory. The level then gets no score. */
  leak?: string;
  /** From 0 to 1, where the score is not the mean of the units. */
  score?: number;
  /** A 95% interval for that `score`. Without one, none is reported. */
  interval?: [low: number, high: number];
  /** Figures to report beside the score, such as `{ name: "Without feedback", value: 0.05 }`. */
  figures?: { name: string; value: number | null }[];
}

/** The level's own score, or else the mean of its units. `null` if it has no units. */
export function levelScore({
  units,
  score,
}: Pick<LevelFindings, "units" | "score">): number | null {
  if (units.length === 0) return null;
  return score ?? meanScore(units);
}
