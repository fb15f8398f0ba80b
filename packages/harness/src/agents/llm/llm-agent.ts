import type { Model } from "@eea/core";
import { decodeJsonText, isObject } from "@eea/core/internal/json";
import { totalUsage } from "@eea/core/internal/record";
import { truncate } from "@eea/core/internal/text";
import type * as z from "zod";
import type { AgentContext, AgentHandlers } from "../protocol/handlers";
import type { ActReply, ToolCall, UsageReport } from "../protocol/messages";
import { recollect, storeNotes } from "./notes";
import { ACT, ANSWER, actReply, answerReply, REFLECT, reflectReply } from "./prompts";

/** How often the model may ask for more notes before it must answer. */
const SEARCH_ROUNDS = 4;
const SEARCHES_A_ROUND = 5;

/**
 * An agent on a language model. It stores what it is taught word for word, with no call to the
 * model, and lets the model search those notes. So a score is of the model and the memory together.
 */
export function llmAgent(model: Model): AgentHandlers {
  /** A process plays one episode, so this is that episode so far. */
  const history: ({ observation: unknown } | ToolCall)[] = [];

  /** The tokens since the last reply. */
  const spent: UsageReport[] = [];

  function withUsage<Reply>(reply: Reply): Reply & UsageReport {
    return { ...reply, usage: totalUsage(spent.splice(0)) };
  }

  async function ask<Reply>(
    system: string,
    schema: z.ZodType<Reply>,
    task: object,
  ): Promise<Reply> {
    const { value, usage } = await model.generate({ system, schema, prompt: JSON.stringify(task) });
    spent.push({ usage });
    return value;
  }

  /** Asks until the model wants no more searches. */
  async function askWithNotes<Reply extends { searches: string[] }>(
    system: string,
    schema: z.ZodType<Reply>,
    task: object,
    query: string,
    context: AgentContext,
  ): Promise<Reply> {
    const recollection = await recollect(query, context);
    for (let round = 0; ; round++) {
      const canSearch = !recollection.complete && round < SEARCH_ROUNDS;
      const notes = recollection.list();
      const more = canSearch ? { searched: recollection.searched } : {};
      const prompt = { notes, strategy: context.strategy, ...task, can_search: canSearch, ...more };
      const reply = await ask(system, schema, prompt);
      if (!canSearch || reply.searches.length === 0) return reply;
      for (const search of reply.searches.slice(0, SEARCHES_A_ROUND))
        await recollection.search(search);
    }
  }

  return {
    learn: ({ items }, { memory }) => storeNotes(items, memory),

    async answer({ question, answerType, options, asOf }, context) {
      const task = { question, answer_type: answerType, options, as_of: asOf };
      const reply = await askWithNotes(ANSWER, answerReply(answerType), task, question, context);
      // A command, unlike a provider, may leave it out.
      const confidence = Number.isFinite(reply.confidence)
        ? Math.min(1, Math.max(0, reply.confidence))
        : undefined;
      return withUsage({ answer: reply.answer, confidence });
    },

    async act({ goal, observation, tools }, context): Promise<ActReply> {
      history.push({ observation });
      const query = truncate(`${goal} ${JSON.stringify(observation)}`, 2000);
      const task = { goal, tools, history };
      const { tool, args } = await askWithNotes(ACT, actReply, task, query, context);
      if (!tool) return withUsage({ done: true });
      // With arguments that aren't an object, the tool says what it lacks and the model can retry.
      const decoded = decodeJsonText(args);
      const call = { tool, args: isObject(decoded) ? decoded : {} };
      history.push(call);
      return withUsage(call);
    },

    async reflect(request) {
      return withUsage({ strategy: (await ask(REFLECT, reflectReply, request)).strategy });
    },
  };
}
