import type { Lesson, Model, StudentLevel, TeachingReport } from "@eea/core";
import { describeValue, InputError, parseWith } from "@eea/core/internal/errors";
import { mean, Random } from "@eea/core/internal/numeric";
import * as z from "zod";
import { normalizeText } from "../../../grading/find-phrases";
import type { LevelContext } from "../../../running/context/level-context";
import type { AgentChoice } from "../../../running/executor";
import { modelOrName, type RunOptions } from "../../../running/run-options";
import { meanRating, setLesson } from "../../levels/teaching/lesson-plan";
import { planLesson } from "../../levels/teaching/simulated-lesson";
import { drawSubjects, SimulatedStudent } from "../../levels/teaching/simulated-student";
import type { Subject } from "../../levels/teaching/subject";
import { UNJUDGED } from "../../levels/teaching/teaching";
import { defineEvaluator, type Evaluator, type Measured, runEvaluator } from "../evaluator";
import { planModelLesson } from "./model-lesson";

export interface TeachingSessionOptions {
  /** Without a model: "binary search" (the default), "column subtraction" or "parcel fees". */
  subject?: string;
  /** A beginner (the default) holds three misconceptions, and an advanced student one. */
  studentLevel?: StudentLevel;
  /** The tutor's tool calls in one lesson. The default is 20. */
  maxTurns?: number;
  /** A model, or its name. It plays the student and judges the lesson, on any subject. */
  model?: Model | string;
  /** The default is 1. */
  seed?: number;
}

const SIMULATED_STUDENTS = 10;
const MISCONCEPTION_COUNTS = { beginner: 3, intermediate: 2, advanced: 1 };

const sessionOptions = z.strictObject({
  subject: z.string().trim().min(1).max(500).default("binary search"),
  studentLevel: z.enum(["beginner", "intermediate", "advanced"]).default("beginner"),
  maxTurns: z.int().min(1).max(200).default(20),
  model: modelOrName.optional(),
  seed: z.int().default(1),
});

/** The model itself comes as the context's judge, since a job is plain JSON. */
const teachingSpec = sessionOptions.omit({ model: true }).extend({ hasModel: z.boolean() });

type Spec = z.output<typeof teachingSpec>;

/**
 * Measures how well an agent teaches: what its students gain between two tests, and how clear and
 * engaging its lessons are.
 *
 * @example
 * const { learningGain } = await new TeachingSession({ subject: "binary search" }).run(agent);
 */
export class TeachingSession {
  readonly #options: z.output<typeof sessionOptions>;

  constructor(options: TeachingSessionOptions = {}) {
    this.#options = parseWith(sessionOptions, options, "TeachingSession options");
    const { subject, model } = this.#options;
    if (!model) this.#options.subject = builtInSubject(subject, new Random(0)).name;
  }

  /** @param tutor By default the `llm` agent on the model that was named, or else the baseline. */
  run(tutor?: AgentChoice, options: RunOptions = {}): Promise<TeachingReport> {
    const { model, ...rest } = this.#options;
    const agent = tutor ?? (typeof model === "string" ? { command: "llm", model } : undefined);
    const spec = { ...rest, hasModel: model !== undefined };
    return runEvaluator(teachingSuite, { agent, spec, judge: model }, options);
  }
}

export const teachingSuite: Evaluator<Spec, TeachingReport> = defineEvaluator(
  "teaching",
  teachingSpec,
  measure,
);

async function measure(context: LevelContext, spec: Spec): Promise<Measured<TeachingReport>> {
  const { subject, studentLevel, maxTurns } = spec;
  const model = spec.hasModel ? context.judge : undefined;
  const { random } = context;
  const misconceptions = MISCONCEPTION_COUNTS[studentLevel];
  const plans = model
    ? [
        await planModelLesson(
          model,
          { subject, level: studentLevel, misconceptions },
          maxTurns,
          random,
        ),
      ]
    : Array.from({ length: SIMULATED_STUDENTS }, () =>
        planLesson(
          new SimulatedStudent(builtInSubject(subject, random), misconceptions, random),
          maxTurns,
        ),
      );
  const tutor = context.agent();
  const lessons: Lesson[] = [];
  for (const plan of plans) {
    lessons.push(await setLesson(context, tutor, plan, { id: `student-${lessons.length + 1}` }));
  }
  return {
    kind: "teaching",
    subject,
    studentLevel,
    maxTurns,
    model: model?.id ?? null,
    learningGain: mean(lessons.map(({ learningGain }) => learningGain)) ?? 0,
    clarity: meanRating(lessons, "clarity"),
    engagement: meanRating(lessons, "engagement"),
    proxies: !model,
    note: model ? undefined : UNJUDGED.note,
    lessons,
  };
}

function builtInSubject(name: string, random: Random): Subject {
  const subjects = drawSubjects(random);
  const subject = subjects.find((candidate) => candidate.name === normalizeText(name));
  if (subject) return subject;
  throw new InputError(
    "unknown_subject",
    `There is no simulated student of ${describeValue(name)}. Choose one of ` +
      `${subjects.map((other) => `"${other.name}"`).join(", ")}, or name a model to play the ` +
      "student.",
  );
}
