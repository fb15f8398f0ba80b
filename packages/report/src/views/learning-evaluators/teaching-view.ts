import type { Lesson, TeachingReport } from "@eea/core";
import { plural, truncate } from "@eea/core/internal/text";
import type { Block, Figure } from "../../document/block";
import { fixed, percent } from "../../document/numbers";
import { figure, listSection, paragraph, table } from "../blocks";
import { costBlocks } from "../harness/cost";
import { nextOnAgent } from "../next-step";
import type { View } from "../view";

const TURNS_SHOWN = 6;

export const teachingView: View<TeachingReport> = {
  blocks: (report, context) => [
    { type: "title", text: title(report) },
    ...(report.note ? [paragraph(report.note)] : []),
    paragraph(conditions(report), "quiet"),
    { type: "figures", figures: figures(report) },
    { type: "heading", text: "Lessons" },
    lessonsTable(report.lessons),
    ...transcript(report.lessons),
    ...costBlocks(report.cost),
    nextOnAgent("test it across subjects", context, "run", { levels: "L6" }),
  ],
};

function title({ agentName, subject, model }: TeachingReport): string {
  return `How ${agentName} ${model ? "teaches" : "diagnoses errors in"} ${subject}`;
}

function conditions({ model, lessons, studentLevel, maxTurns, seed }: TeachingReport): string {
  const students = model
    ? `One student, played and judged by ${model}`
    : plural(lessons.length, "simulated student");
  return `${students}. Level ${studentLevel}, up to ${plural(maxTurns, "turn")} a lesson, seed ${seed}.`;
}

function figures({ learningGain, clarity, engagement, proxies }: TeachingReport): Figure[] {
  const rating = (name: string, value: number | null, proxy: string, judged: string): Figure =>
    figure(
      // Only reports of earlier task sets have proxies.
      proxies && value !== null ? `${name} (proxy)` : name,
      value,
      proxies ? proxy : judged,
      proxies ? "It takes a model to judge the words." : "There is no turn to rate.",
    );
  return [
    {
      label: "Learning gain",
      value: fixed(learningGain),
      meaning: "The rise in the test score, as a share of the room there was to rise.",
    },
    rating(
      "Clarity",
      clarity,
      "The share of turns that were valid, brief and to the point. Nothing read the prose.",
      "As the judge saw it: 1 is clear, 0.5 mixed and 0 confusing.",
    ),
    rating(
      "Engagement",
      engagement,
      "The share of turns that put a question about a new problem.",
      "As the judge saw it: 1 if the student did the thinking, 0.5 mixed and 0 passive.",
    ),
  ];
}

function lessonsTable(lessons: readonly Lesson[]): Block {
  return table(
    ["#", "Before", "After", "Turns", { title: "What happened" }],
    lessons.map(({ preTest, postTest, turns, reasoning, error }, index) => [
      String(index + 1),
      percent(preTest),
      postTest === null ? "-" : percent(postTest),
      error ? "-" : String(turns.length),
      reasoning,
    ]),
  );
}

/** The start of the lesson that went worst, which is where a reader learns most. */
function transcript(lessons: readonly Lesson[]): Block[] {
  const [worst] = lessons
    .filter(({ turns }) => turns.length > 0)
    .toSorted((a, b) => a.learningGain - b.learningGain);
  if (!worst) return [];
  const items = worst.turns
    .slice(0, TURNS_SHOWN)
    .map(({ tutor, student }) => `${truncate(tutor, 240)} → ${truncate(student, 240)}`);
  return listSection(`How lesson ${lessons.indexOf(worst) + 1} began (tutor → student)`, items);
}
