import type { HarnessResult, LevelResult, QuestionResult } from "@eea/core";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Block, Figure } from "../../document/block";
import { command } from "../../document/command";
import { fixed } from "../../document/numbers";
import { figure, list, listSection, paragraph, section, sentences, table } from "../blocks";
import { forgettingCurve } from "../charts";
import { failureBlocks } from "../learning-evaluators/failures";
import type { View } from "../view";
import { costBlocks } from "./cost";
import { DIAGNOSIS_NAMES, diagnosisBlocks } from "./diagnoses";
import { describeSetup, range } from "./wording";

const MISSES_SHOWN = 3;
const MISSES_OF_LEVEL_ON_PAGE = 10;
const GUESSED_VERDICTS =
  "L11's score is not the share that it got right, since guessing gets half of the verdicts right.";

export const harnessView: View<HarnessResult> = {
  name: "Harness",
  blocks: (result, { paths, isPage }) => [
    { type: "title", text: describeScore(result) },
    paragraph(summary(result)),
    paragraph(conditions(result), "quiet"),
    ...levelCharts(result.levels),
    { type: "heading", text: "Levels" },
    levelsTable(result.levels),
    ...list(result.levels.flatMap(notesOn)),
    ...diagnosisBlocks(
      "Level",
      result.levels.map(({ level, name, diagnoses }) => ({ name: `${level} ${name}`, diagnoses })),
    ),
    { type: "heading", text: "Across the levels" },
    { type: "figures", figures: [...dimensions(result), ...secondOpinion(result)] },
    ...costBlocks(result.cost),
    ...failureBlocks(result.errors),
    ...(isPage
      ? missRecords(result)
      : listSection("Some that it missed", misses(result.questions))),
    { type: "next", text: "see how the agent behaved", command: command("eea", paths) },
  ],
};

function describeScore({ agentName, overallScore, levels }: HarnessResult): string {
  if (overallScore === null) return `${agentName} has no score`;
  const scored = levels.filter(({ score }) => score !== null).length;
  return `${agentName} scores ${fixed(overallScore)} on ${plural(scored, "level")}`;
}

function summary(result: HarnessResult): string {
  const { questionsAnswered, questionsFailed, overallInterval } = result;
  if (result.levels.some(({ leaked }) => leaked))
    return "It knew answers with an empty memory, so the run has no overall score.";
  if (questionsAnswered === 0) return "No level could be scored, for the reasons below.";
  return sentences(
    "The score is the mean of the levels, from 0 to 1.",
    ...result.levels.map(({ level, name, note }) => note && `${level} counts as "${name}".`),
    ...result.levels.map(({ level, score }) => score === null && `It leaves out ${level}.`),
    overallInterval && `On tasks like these, expect ${range(overallInterval)} (95% interval).`,
    questionsFailed > 0 &&
      `It lost ${groupDigits(questionsFailed)} of ${plural(questionsAnswered, "task")} by failing to reply.`,
  );
}

function conditions(result: HarnessResult): string {
  const { seed, trials, taskSet, size } = result;
  return `Task set ${taskSet}, size ${size}, seed ${seed}, ${plural(trials, "trial")}. ${describeSetup(result)}`;
}

function levelCharts(levels: readonly LevelResult[]): Block[] {
  const bars = levels.map(({ level, name, score, interval }) => ({
    label: `${level} ${name}`,
    share: score ?? 0,
    value: score === null ? "none" : fixed(score),
    interval,
  }));
  const note = "From 0 to 1. Each line is a 95% interval.";
  const curve = forgettingCurve(
    levels.flatMap((level) => level.forgettingCurve ?? []),
    "The share of L10's questions that it got right, by the age of the fact, with its 95% interval.",
  );
  return [
    ...section("Level scores", [{ type: "chart", chart: { kind: "bars", bars }, note }]),
    ...section("Forgetting curve", curve),
  ];
}

function levelsTable(levels: readonly LevelResult[]): Block {
  return table(
    [{ title: "Level" }, "Score", "95% interval", "Right", "Failed", { title: "Tasks from" }],
    levels.map(({ level, name, score, interval, correct, questions, failed, source }) => [
      `${level} ${name}`,
      score === null ? "-" : fixed(score),
      interval ? range(interval) : "-",
      score === null ? "-" : `${groupDigits(correct)}/${groupDigits(questions)}`,
      score === null ? "-" : groupDigits(failed),
      source === "news" ? "news" : "seed",
    ]),
  );
}

function notesOn(result: LevelResult): string[] {
  const { level, reason, figures, familyScores = [], forgettingCurve: ages = [] } = result;
  if (result.score === null) return [`${level} has no score. ${reason ?? ""}`];
  const note = (lead: string, entries: [label: string, value: number | null][]): string[] => {
    const shown = entries.flatMap(([label, value]) =>
      value === null ? [] : `${label} ${fixed(value)}`,
    );
    return shown.length > 0 ? [`${lead} ${shown.join("; ")}.`] : [];
  };
  return [
    ...(level === "L11" ? [GUESSED_VERDICTS] : []),
    ...note(
      `${level}.`,
      figures.map(({ name, value }) => [`${name}:`, value]),
    ),
    ...note(
      `${level} by kind of task:`,
      familyScores.map(({ family, score }) => [family, score]),
    ),
    ...note(
      `${level} by age in turns:`,
      ages.map(({ minAge, maxAge, retentionRate }) => [
        `${groupDigits(minAge)} to ${groupDigits(maxAge)},`,
        retentionRate,
      ]),
    ),
  ];
}

function dimensions({ dimensionScores }: HarnessResult): Figure[] {
  const { accuracy, calibration, retention } = dimensionScores;
  return [
    figure(
      "Accuracy",
      accuracy,
      "The share of questions that it got right, episodes aside.",
      "No level asked questions.",
    ),
    figure(
      "Calibration",
      calibration,
      "How well its confidence tells right from wrong: 1 is perfect, and 0 or less is no better than always stating the same.",
      "It takes L11.",
    ),
    figure("Retention", retention, "What it recalls over a long horizon (L10).", "It takes L10."),
  ];
}

function secondOpinion({ judge }: HarnessResult): Figure[] {
  if (judge === undefined) return [];
  const { model, judged, errors, mean, meanScore } = judge;
  const failures = errors > 0 ? ` It failed on ${groupDigits(errors)}.` : "";
  const label = "Second opinion";
  if (mean === null || meanScore === null)
    return [figure(label, null, `${model} judged no prose.${failures}`)];
  const meaning = `From ${model}, on ${plural(judged, "answer")} in prose that scored ${fixed(meanScore)}.${failures}`;
  return [{ label, value: fixed(mean), meaning }];
}

/** The first wrong answer of each of a few levels. */
function misses(questions: readonly QuestionResult[]): string[] {
  const wrong = questions.filter(
    ({ kind, score, error }) => kind === "question" && score < 1 && !error,
  );
  const firsts = new Map(wrong.toReversed().map((question) => [question.level, question]));
  return wrong
    .filter((question) => firsts.get(question.level) === question)
    .slice(0, MISSES_SHOWN)
    .map(
      ({ level, question, reasoning }) =>
        `${level}: ${truncate(question, 160)} → ${truncate(reasoning, 160)}`,
    );
}

function missRecords({ levels, questions }: HarnessResult): Block[] {
  const groups = levels.flatMap(({ level, name }) => {
    const missed = questions.filter((question) => question.level === level && question.score < 1);
    const records = missed
      .slice(0, MISSES_OF_LEVEL_ON_PAGE)
      .map(({ id, question, answer, expected, reasoning, score, diagnosis }) => ({
        title: `${id} · scored ${fixed(score)}${diagnosis ? ` · ${DIAGNOSIS_NAMES[diagnosis].toLowerCase()}` : ""}`,
        fields: { Asked: question, Answered: answer, Expected: expected, Why: reasoning },
      }));
    return missed.length > 0 ? { title: `${level} ${name}`, records, total: missed.length } : [];
  });
  return section("What it missed", groups.length > 0 ? [{ type: "records", groups }] : []);
}
