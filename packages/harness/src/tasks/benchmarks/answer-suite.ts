import { LEAST_HIT } from "../../grading/diagnose";
import type { Grade } from "../../running/context/level-context";
import type { HarnessSuite } from "../../running/suite";
import { type Conversation, conversationSchema, listTurns, toTask } from "./conversation";
import { gradeByJudge, gradeByWords } from "./grade-benchmark-answer";

/** Teaches an agent one conversation, a turn an item, and asks its questions in a new process. */
export const answerSuite: HarnessSuite<Conversation> = {
  name: "benchmark",
  spec: conversationSchema,
  async run(conversation, context) {
    const { benchmark, questions } = conversation;
    const turns = listTurns(conversation);
    const textByKey = new Map(turns.map(({ key, text }) => [key, text]));
    const agent = context.agent();
    await agent.learn(
      turns.map(({ key, session, date, speaker, text, caption }) => ({
        id: key,
        title: `Session ${session}`,
        published: date,
        content: `${speaker}: ${text}${caption ? ` [Shares a picture: ${caption}]` : ""}`,
      })),
    );

    const session = agent.test();
    for (const [index, asked] of questions.entries()) {
      const { question, answer: expected, date: asOf } = asked;
      await context.unit(toTask(asked, index, expected), async (): Promise<Grade> => {
        const { answer, confidence } = await session.answer({ question, answerType: "text", asOf });
        const opinion = context.judge && (await gradeByJudge(context.judge, asked, answer));
        const isJudged = benchmark !== "locomo" && opinion && "score" in opinion;
        const grade = isJudged ? opinion : gradeByWords(benchmark, asked, answer);
        const found = asked.evidence.flatMap((key) => textByKey.get(key) ?? []);
        const evidence = expected === null ? [] : found.length > 0 ? found : undefined;
        const diagnosis =
          grade.score < LEAST_HIT ? await agent.diagnose(session, evidence) : undefined;
        return { ...grade, answer, confidence, diagnosis, judge: opinion };
      });
    }
    // Where the judge gives the score, token F1 can't stand in for it.
    const isUnscored = ({ judge }: Grade): boolean =>
      benchmark !== "locomo" && !!judge && "error" in judge;
    return {
      units: context.units.filter((unit) => !isUnscored(unit)),
      unscored: context.units.filter(isUnscored),
    };
  },
};
