/** What a mode holds against a run, and how it turns counts of calls into a score. */
export interface MatchRule {
  ordered: boolean;
  forbidsMissing: boolean;
  forbidsExtra: boolean;
  /** The score is the number of paired calls over this. */
  denominator(expected: number, called: number): number;
}

export const MATCH_MODES = ["any-order", "exact", "in-order", "superset", "subset"] as const;

export type MatchMode = (typeof MATCH_MODES)[number];

export const MATCH_RULES: Record<MatchMode, MatchRule> = {
  "any-order": {
    ordered: false,
    forbidsMissing: true,
    forbidsExtra: true,
    denominator: (e, c) => (e + c) / 2,
  },
  exact: { ordered: true, forbidsMissing: true, forbidsExtra: true, denominator: Math.max },
  "in-order": { ordered: true, forbidsMissing: true, forbidsExtra: false, denominator: (e) => e },
  superset: { ordered: false, forbidsMissing: true, forbidsExtra: false, denominator: (e) => e },
  subset: { ordered: false, forbidsMissing: false, forbidsExtra: true, denominator: (_, c) => c },
};
