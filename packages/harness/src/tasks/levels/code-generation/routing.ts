import type { Random } from "@eea/core/internal/numeric";
import type { InventedNames } from "../../world/invented-names";
import { RowType } from "./row-type";
import type { Rule, RuleBook } from "./rule-book";

/** A decision list with exceptions, where precedence and exact bounds matter. */
export function routing(random: Random, names: InventedNames): RuleBook<string | undefined> {
  const claim = new RowType([
    { name: "amount", kind: "number", min: 1, max: 5000 },
    { name: "daysOpen", kind: "number", min: 0, max: 60 },
    { name: "earlierClaims", kind: "number", min: 0, max: 9 },
    { name: "product", kind: "choice", values: names.lowerCaseWords(4) },
    { name: "region", kind: "choice", values: names.lowerCaseWords(3) },
    { name: "hasReceipt", kind: "flag" },
  ]);
  const [fallback, ...desks] = names.lowerCaseWords(6);
  const rules = desks.map((desk): Rule<string | undefined> => {
    const when = claim.condition(random);
    const unless = random.chance(0.5) ? claim.condition(random) : undefined;
    const exception = unless ? ` But this rule doesn't apply if ${unless.text}.` : "";
    return {
      text: `If ${when.text}, the desk is "${desk}".${exception}`,
      apply: (chosen, input) =>
        chosen ?? (when.holds(input) && !unless?.holds(input) ? desk : undefined),
    };
  });
  return {
    functionName: "routeClaim",
    purpose: "sends a warranty claim to a desk",
    fields: claim.describe(),
    drawInput: (random) => claim.draw(random),
    opening: "The first of these rules that applies decides:",
    start: () => undefined,
    rules,
    closing: `Return the name of the desk, or "${fallback}" if no rule applies.`,
    finish: (chosen) => chosen ?? fallback,
  };
}
