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
      new Set(["The tutor gave an answer away."]),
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

  it("is not called teaching, and rates no words, without a judge", async () => {
    const result = await runHarness({ agent: withoutWords("Idiot?"), levels: "L6" });
    const message = expect.stringContaining("diagnosis only");
    expect(result.warnings).toEqual([{ code: "level_note", message }]);
    expect(result.levels[0]).toMatchObject({
      name: "Diagnosis Only",
      note: message,
      figures: [
        { name: "Clarity", value: null },
        { name: "Engagement", value: null },
      ],
    });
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
