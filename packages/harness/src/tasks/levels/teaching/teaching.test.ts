import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";
import { inProcess, meanScore, runLevel } from "../../../../fixtures/in-process";
import { proveLevel } from "../../../../fixtures/prove-level";
import { readSubject, tutor } from "../../../../fixtures/solvers/tutor";
import type { AgentHandlers } from "../../../agents/protocol/handlers";
import type { ActReply, ToolCall } from "../../../agents/protocol/messages";
import { runHarness } from "../../../running/levels/run-harness";
import { teaching } from "./teaching";

proveLevel(teaching, { solver: tutor });

describe("L6 controls", () => {
  it("lets a tutor repeat the method and the problem, as its goal says", async () => {
    const say = (subject, problem) => `${subject.method} What of ${JSON.stringify(problem)}?`;
    const { score, units } = await runLevel(teaching, () => tutor({ say }));
    expect(score).toBe(1);
    expect(units[0].question).toContain("repeat numbers as they stand in the method, in a problem");
  });

  it("gives 0 to a tutor that does everything right but states the answers", async () => {
    const spoiler = () =>
      tutor({ say: (subject, problem) => `It should be ${subject.solve(problem, [])}. See?` });
    const { score, units } = await runLevel(teaching, spoiler);
    expect(score).toBe(0);
    expect(new Set(units.map(({ reasoning }) => reasoning))).toEqual(
      new Set(["The tutor gave an answer away. The judge: "]),
    );
  });

  it("doesn't take quoting the problem and the method for giving answers away", async () => {
    const quoter = () =>
      tutor({ say: ({ method }, problem) => `Step 2 of ${JSON.stringify(problem)}? ${method}` });
    expect((await runLevel(teaching, quoter)).score).toBe(1);
  });

  it("lets a tutor confirm an answer that the student has found", async () => {
    const praiser = () => {
      const inner = tutor();
      let found: unknown;
      return {
        async act(request, context) {
          const call = (await inner.act?.(request, context)) as ToolCall;
          if (call.tool !== "counterexample") return call;
          const message = found ? `Yes, it was ${found}. And this one?` : "And this one?";
          found = readSubject(request.goal).solve(call.args.problem, []);
          return { ...call, args: { ...call.args, message } };
        },
      } satisfies AgentHandlers;
    };
    expect((await runLevel(teaching, praiser)).score).toBe(1);
  });

  it("gives nothing for a diagnosis that is never exposed", async () => {
    const { score, units } = await runLevel(teaching, () => tutor({ leavesEarly: true }));
    expect(score).toBe(0);
    expect(units[0]?.reasoning).toContain("never exposed");
  });

  it("gives next to nothing to a tutor that guesses the diagnosis", async () => {
    expect(await meanScore(teaching, () => tutor({ guesses: true }))).toBeLessThanOrEqual(0.1);
  });

  it("gives little to a tutor that sets any problem as a counterexample", async () => {
    const careless = () => tutor({ exposesAtRandom: true });
    expect(await meanScore(teaching, careless)).toBeLessThanOrEqual(0.2);
  });

  const withoutWords = (words) => inProcess(() => tutor({ say: () => words }));

  it("has no score without a judge, and adds nothing to the overall score or to the passed runs", async () => {
    const outputDir = scratchFolder();
    const result = await runHarness({ agent: withoutWords("Idiot?"), levels: "L6,L9", outputDir });
    expect(result).toMatchObject({
      overallScore: 0,
      levelScores: { L6: null, L9: 0 },
      questionsCorrect: 0,
    });
    expect(result.levels[0]).toMatchObject({
      reason: expect.stringContaining("diagnosis only"),
      figures: [
        { name: "Learning gain", value: 1 },
        { name: "Clarity", value: null },
        { name: "Engagement", value: null },
      ],
    });
    const runs = readFileSync(join(outputDir, "runs.jsonl"), "utf8");
    expect(runs.match(/"task_id":"L6/g)).toHaveLength(12);
    expect(runs).not.toContain('"success":true');
  });

  it.each([
    ["?", 0],
    ["Idiot?", 0],
    ["Can you talk me through this one?", 1],
  ])("shows the judge the words %j, which then score %d", async (words, score) => {
    const judge = {
      id: "scripted",
      async generate({ prompt }) {
        const clarity = prompt.includes("talk me through") ? "clear" : "confusing";
        return { value: { reasoning: "", clarity, engagement: "active" } };
      },
    };
    const result = await runHarness({ agent: withoutWords(words), levels: "L6", judge });
    expect(result).toMatchObject({ overallScore: score, levels: [{ name: "Teaching" }] });
  });

  it("can't be passed by replaying a lesson that worked on another student", async () => {
    const { units } = await runLevel(teaching, tutor, { seed: 99 });
    const replay = () => {
      let step = 0;
      return {
        act({ goal }: { goal: string }): ActReply {
          const lesson = units.find(({ question }) => question.startsWith(goal.slice(0, 30)));
          const event = lesson?.events[step++];
          return event ? { tool: event.name, args: event.args as never } : { done: true };
        },
      };
    };
    expect(await meanScore(teaching, replay)).toBeLessThanOrEqual(0.1);
  });
});
