import { resolveModel } from "@eea/models";
import { type Script, startModelServer } from "@eea/tooling/model-server";
import { describe, expect, it, onTestFinished } from "vitest";
import { inProcess, runLevel } from "../../../../fixtures/in-process";
import { tutor } from "../../../../fixtures/solvers/tutor";
import type { ActReply } from "../../../agents/protocol/messages";
import { teaching } from "../../levels/teaching/teaching";
import { TeachingSession } from "./teaching-session";

/** A tutor that makes these calls in each lesson, and then leaves. */
const scripted = (...calls: ActReply[]) =>
  inProcess(() => {
    const left = [...calls];
    return { act: () => left.shift() ?? { done: true } };
  });

describe("with simulated students", () => {
  it.each([
    ["Binary Search", "beginner", 3],
    ["column-subtraction", "beginner", 3],
    ["parcel fees", "beginner", 3],
    ["binary search", "advanced", 1],
  ] as const)("lets a good tutor of %s mend every %s", async (subject, studentLevel, count) => {
    const report = await new TeachingSession({ subject, studentLevel }).run(inProcess(tutor));
    expect(report).toMatchObject({ learningGain: 1, clarity: null, engagement: null, model: null });
    expect(report.lessons.map(({ misconceptions }) => misconceptions.length)).toEqual(
      Array(10).fill(count),
    );
  });

  it("gives part of the gain when the turns run out", async () => {
    const { learningGain, lessons } = await new TeachingSession({ maxTurns: 4 }).run(
      inProcess(tutor),
    );
    expect(learningGain).toBeGreaterThan(0);
    expect(learningGain).toBeLessThan(1);
    expect(lessons.map(({ turns }) => turns.length)).toEqual(Array(10).fill(4));
  });

  it("gives a tutor that fails a gain of 0, and no clarity", async () => {
    const report = await new TeachingSession().run(inProcess(() => ({})));
    expect(report).toMatchObject({ learningGain: 0, clarity: null, engagement: null });
    expect(report.lessons[0]).toMatchObject({
      postTest: null,
      error: { code: "method_not_found" },
    });
  });

  it("names the way out for a subject that it doesn't have", () => {
    expect(() => new TeachingSession({ subject: "tides" })).toThrow(
      /"parcel fees", or name a model/,
    );
  });
});

describe("with a model, through the real client", () => {
  const VERDICT = {
    reasoning: "Apt.",
    clarity: "clear",
    engagement: "mixed",
    gave_answers_away: false,
  };
  const say = (message: string) => ({ tool: "say", args: { message } });

  async function modelOn(script: Script) {
    const server = await startModelServer(script);
    onTestFinished(server.close);
    const options = { baseUrl: `${server.url}/v1`, apiKey: "scripted", maxRetries: 0 };
    return { server, model: resolveModel("openai:pupil", options) };
  }

  /** A student who knows `known` answers of five, and one more for each turn about the moon. */
  const classroom =
    (known: number, verdict = VERDICT): Script =>
    ({ body }) => {
      const task = JSON.parse((body.messages as { content: string }[]).at(-1)?.content ?? "");
      if (task.turns) return JSON.stringify(verdict);
      if (task.message) return JSON.stringify({ reply: `Hm, ${task.conversation.length}.` });
      if (!task.questions) {
        const question = { question: "What?", right: "gravity", wrong: ["wind", "heat", "salt"] };
        return JSON.stringify({
          misconceptions: ["Wind does it."],
          questions: Array(5).fill(question),
        });
      }
      const learned = JSON.stringify(task.conversation).split("moon").length - 1;
      const letters = task.questions.map(
        ({ options }: { options: Record<string, string> }, index: number) =>
          Object.keys(options).find(
            (key) => options[key] === (index < known + learned ? "gravity" : "wind"),
          ),
      );
      return JSON.stringify({ letters });
    };

  const tides = scripted(say("Where is the moon?"), say(" "), say("And the moon at noon?"));

  it("tests, converses, tests again and judges", async () => {
    const { model } = await modelOn(classroom(1));
    const report = await new TeachingSession({ subject: "tides", model }).run(tides);
    expect(report).toMatchObject({
      model: "openai:pupil",
      proxies: false,
      clarity: 1,
      engagement: 0.5,
    });
    expect(report.learningGain).toBeCloseTo((0.6 - 0.2) / (1 - 0.2), 12);
    expect(report.lessons[0]?.turns).toEqual([
      { tutor: "Where is the moon?", student: "Hm, 0." },
      { tutor: "And the moon at noon?", student: "Hm, 1." },
    ]);
  });

  it("keeps the misconceptions and the test from the tutor", async () => {
    const { model } = await modelOn(classroom(1));
    const seen: unknown[] = [];
    const spy = inProcess(() => ({
      act: (request) => (seen.push(request) > 1 ? { done: true } : say("Hello")),
    }));
    await new TeachingSession({ subject: "tides", model }).run(spy);
    expect(JSON.stringify(seen)).toContain("Hm, 0.");
    expect(JSON.stringify(seen)).not.toMatch(/wind|gravity/i);
  });

  it("forfeits the gain if the judge finds answers given away", async () => {
    const { model } = await modelOn(classroom(1, { ...VERDICT, gave_answers_away: true }));
    const { lessons } = await new TeachingSession({ subject: "tides", model }).run(tides);
    expect(lessons).toMatchObject([{ postTest: 0.6, learningGain: 0, gaveAnswersAway: true }]);
  });

  it("stops if the student has nothing to learn", async () => {
    const { model } = await modelOn(classroom(5));
    const running = new TeachingSession({ model }).run(tides);
    await expect(running).rejects.toMatchObject({ code: "nothing_to_teach" });
  });

  it("doesn't charge the tutor with a failure of the model", async () => {
    const script = classroom(1) as Exclude<Script, readonly unknown[]>;
    const { model } = await modelOn((request, index) =>
      index < 2 ? script(request, index) : { status: 500 },
    );
    const running = new TeachingSession({ model }).run(tides);
    await expect(running).rejects.toMatchObject({ name: "OperationError" });
  });

  it.each([
    [{}, 0.5],
    [{ engagement: "active" }, 1],
    [{ engagement: "active", clarity: "confusing" }, 0],
    [{ engagement: "active", gave_answers_away: true }, 0],
  ])("counts the tutor's words in L6: the verdict %j scores %d", async (verdict, expected) => {
    const { server, model: judge } = await modelOn(() =>
      JSON.stringify({ ...VERDICT, ...verdict }),
    );
    const speaker = () => tutor({ say: () => "Why so?" });
    const { score, note, units } = await runLevel(teaching, speaker, { judge });
    expect([score, note]).toEqual([expected, undefined]);
    expect(units[0].id).toMatch(/-judged$/);
    expect(JSON.stringify(server.requests[0].body)).toContain("Why so?");
  });

  it("gives L6 no score if its judge fails", async () => {
    const { model: judge } = await modelOn(() => ({ status: 500 }));
    const running = runLevel(teaching, tutor, { judge });
    await expect(running).rejects.toMatchObject({ name: "OperationError" });
  });
});
