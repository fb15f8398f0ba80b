import type { Random } from "@eea/core/internal/numeric";
import type { InventedNames } from "../../world/invented-names";
import type { Row } from "./row-type";

/** A sentence of the specification, and what it does. */
export interface Rule<State> {
  text: string;
  apply(state: State, input: Row): State;
}

/** A function to be written: it starts from its input, and takes the rules in order. */
export interface RuleBook<State = unknown> {
  functionName: string;
  /** Continues "a function that …". */
  purpose: string;
  /** One line for each field of the input. */
  fields: string[];
  drawInput(random: Random): Row;
  opening: string;
  start(input: Row): State;
  rules: Rule<State>[];
  closing: string;
  finish(state: State): unknown;
}

export type DrawRuleBook = (random: Random, names: InventedNames) => RuleBook;

/** The right output for an input. */
export function applyRules(book: RuleBook, input: Row): unknown {
  return book.finish(
    book.rules.reduce((state, rule) => rule.apply(state, input), book.start(input)),
  );
}
