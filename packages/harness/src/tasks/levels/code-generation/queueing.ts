import type { Random } from "@eea/core/internal/numeric";
import type { InventedNames } from "../../world/invented-names";
import { type Row, RowType } from "./row-type";
import type { Rule, RuleBook } from "./rule-book";

type DrawRule = (random: Random, job: RowType) => Rule<Row[]>;

const remove: DrawRule = (random, job) => {
  const when = job.condition(random);
  return {
    text: `Remove each job where ${when.text}.`,
    apply: (jobs) => jobs.filter((row) => !when.holds(row)),
  };
};

const sort: DrawRule = (random) => {
  const field = random.pick(["priority", "hours"]);
  const [end, sign] = random.pick([
    ["lowest", 1],
    ["highest", -1],
  ] as const);
  return {
    text: `Sort the jobs by \`${field}\`, ${end} first. Jobs that tie keep their order.`,
    apply: (jobs) => jobs.toSorted((a, b) => sign * (Number(a[field]) - Number(b[field]))),
  };
};

const promote: DrawRule = (random, job) => {
  const when = job.condition(random);
  return {
    text: `Move to the front each job where ${when.text}. The moved jobs keep their order, and so do the others.`,
    apply: (jobs) => [...jobs.filter(when.holds), ...jobs.filter((row) => !when.holds(row))],
  };
};

const shareOut: DrawRule = (random) => {
  const most = random.int(2, 3);
  return {
    text: `Keep only the first ${most} jobs of each \`client\`, and leave them where they are.`,
    apply: (jobs) =>
      jobs.filter(
        (row, index) =>
          jobs.slice(0, index).filter(({ client }) => client === row.client).length < most,
      ),
  };
};

const fillShift: DrawRule = (random) => {
  const [capacity, stops] = [random.int(12, 24), random.chance(0.5)];
  const overflow = stops ? "remove it and all that follow" : "remove it and try the next";
  return {
    text: `Go through the jobs in order, adding up the \`hours\` of those you keep. If a job would take the total above ${capacity}, ${overflow}.`,
    apply(jobs): Row[] {
      const kept: Row[] = [];
      let left = capacity;
      for (const row of jobs) {
        if (Number(row.hours) <= left) {
          kept.push(row);
          left -= Number(row.hours);
        } else if (stops) break;
      }
      return kept;
    },
  };
};

/** Filtering, stable sorting and running totals over a list, which may be empty. */
export function queueing(random: Random, names: InventedNames): RuleBook<Row[]> {
  const job = new RowType([
    { name: "priority", kind: "number", min: 1, max: 6 },
    { name: "hours", kind: "number", min: 1, max: 9 },
    { name: "client", kind: "choice", values: names.lowerCaseWords(3) },
    { name: "prepaid", kind: "flag" },
  ]);
  const kinds = [...random.sample([remove, sort, promote, shareOut], 3), fillShift];
  return {
    functionName: "planShift",
    purpose: "chooses and orders the jobs of a shift",
    fields: [
      [
        "`jobs`: a list of 0 to 10 objects, each with",
        "`id`: a number that no other job in the list has",
        ...job.describe(),
      ].join("\n  - "),
    ],
    drawInput: (random) => ({
      jobs: random
        .sample([...Array(30).keys()], random.int(0, 10))
        .map((id) => ({ id, ...job.draw(random) })),
    }),
    opening: "Start with `jobs` in the order given. Apply every rule to the list, in this order:",
    start: ({ jobs }) => jobs as Row[],
    rules: kinds.map((draw) => draw(random, job)),
    closing: "Return a list of the `id` of each job that is left, in order.",
    finish: (jobs) => jobs.map(({ id }) => id),
  };
}
