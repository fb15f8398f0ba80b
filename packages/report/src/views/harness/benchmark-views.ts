import type {
  BenchmarkScores,
  MemoryBenchmarkReport,
  RecallScores,
  RetrievalReport,
} from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { command } from "../../document/command";
import { amount, fixed } from "../../document/numbers";
import { paragraph, section, sentences, table } from "../blocks";
import { failureBlocks } from "../learning-evaluators/failures";
import type { View } from "../view";
import { costBlocks } from "./cost";
import { diagnosisBlocks } from "./diagnoses";
import { describeSetup, range } from "./wording";

const BENCHMARKS = { locomo: "LoCoMo", longmemeval: "LongMemEval", custom: "your questions" };

export const memoryBenchmarkView: View<MemoryBenchmarkReport> = {
  blocks(report, { paths }) {
    const { agentName, score, benchmark, categories } = report;
    const hasOpinion = report.judgeScore !== undefined;
    const rows = withTotal<BenchmarkScores>(report).map((one) => [
      one.category,
      groupDigits(one.questions),
      shown(one.score),
      one.interval ? range(one.interval) : "-",
      ...(hasOpinion ? [shown(one.judgeScore)] : []),
    ]);
    return [
      {
        type: "title",
        text: `${agentName} ${score === null ? "has no score" : `scores ${shown(score)}`} on ${BENCHMARKS[benchmark]}`,
      },
      paragraph(describeScore(report)),
      paragraph(describeSetup(report), "quiet"),
      ...categoryTable(["Score", "95% interval", ...(hasOpinion ? ["Judge"] : [])], rows),
      ...diagnosisBlocks(
        "Category",
        categories.map(({ category, diagnoses }) => ({ name: category, diagnoses })),
      ),
      ...failureBlocks(report.errors),
      ...costBlocks(report.cost),
      nextStep(paths),
    ];
  },
};

function describeScore({
  metric,
  benchmark,
  judgeModel,
  score,
  answerableScore,
}: MemoryBenchmarkReport): string {
  const ownIsJudged = benchmark === "longmemeval";
  const metrics = {
    locomo_f1: "The score is LoCoMo's own token F1, from 0 to 1.",
    token_f1: `The score is token F1, from 0 to 1.${ownIsJudged ? " LongMemEval's own score takes a judge: add --judge-model." : ""}`,
    judge: `The score is the share of answers that ${judgeModel} passed.${ownIsJudged ? " Its prompts differ from LongMemEval's own." : ""}`,
  };
  if (answerableScore === null || answerableScore === score) return metrics[metric];
  return `${metrics[metric]} On the questions that have an answer, it is ${shown(answerableScore)}.`;
}

export const retrievalView: View<RetrievalReport> = {
  blocks(report, { paths }) {
    const { memory, benchmark, recallAtK, questions, skipped, cost } = report;
    const bySession = report.sessionRecallAtK !== undefined;
    const cells = (one: RecallScores): string[] =>
      [one.recallAtK, ...(bySession ? [one.sessionRecallAtK] : [])].flatMap((atK) => [
        shown(atK?.[5]),
        shown(atK?.[10]),
      ]);
    const rows = withTotal<RecallScores>(report).map((one) => [
      one.category,
      groupDigits(one.questions),
      ...cells(one),
    ]);
    const explanation = sentences(
      `Recall is the share of a question's evidence turns among the first 5 or 10 results, averaged over ${plural(questions, "question")}.`,
      skipped > 0 && `It leaves out ${groupDigits(skipped)} with no answer or no evidence.`,
      cost &&
        `A search took ${amount(cost.latencyMs / questions)} ms and returned ${fixed(cost.charactersRetrieved / questions, 0)} characters, on average.`,
    );
    return [
      {
        type: "title",
        text: `${memory} has a recall of ${shown(recallAtK[10])} at 10 on ${BENCHMARKS[benchmark]}`,
      },
      paragraph(explanation),
      ...categoryTable(["At 5", "At 10", ...(bySession ? ["Sessions at 5", "At 10"] : [])], rows),
      ...recallAllBlocks(report),
      nextStep(paths),
    ];
  },
};

function recallAllBlocks({ recallAll, userTurnRecallAll, questions }: RetrievalReport): Block[] {
  if (recallAll === undefined) return [];
  const rows = [
    { name: "All turns", questions, ...recallAll },
    ...(userTurnRecallAll ? [{ name: "The user's turns alone", ...userTurnRecallAll }] : []),
  ].map((row) => [row.name, groupDigits(row.questions), shown(row[5]), shown(row[10])]);
  const explanation = sentences(
    "LongMemEval's own metric, recall_all, counts a question only if all its evidence is found.",
    userTurnRecallAll &&
      "Its authors index only the user's turns, so compare theirs with that row.",
  );
  return [
    { type: "heading", text: "All or nothing" },
    table([{ title: "In memory" }, "Questions", "At 5", "At 10"], rows),
    paragraph(explanation, "quiet"),
  ];
}

/** One category is the total already. */
function withTotal<Scores>(
  report: Scores & { categories: (Scores & { category: string })[] },
): (Scores & { category: string })[] {
  const { categories } = report;
  return categories.length === 1 ? categories : [...categories, { ...report, category: "All" }];
}

function categoryTable(figures: string[], rows: string[][]): Block[] {
  return section("By category", [table([{ title: "Category" }, "Questions", ...figures], rows)]);
}

function nextStep([runs = "DIR/runs.jsonl"]: readonly string[]): Block {
  return {
    type: "next",
    text: "compare two runs that each have an --output-dir",
    command: command("eea compare", [runs, "OTHER/runs.jsonl"], { by: "category" }),
  };
}

function shown(value: number | null | undefined): string {
  return value == null ? "-" : fixed(value, 3);
}
