import * as z from "zod";
import { findTopic, TOPICS } from "./catalog";

/** A tool in no framework's terms, so that both agents get the very same ones. */
interface CatalogTool {
  name: string;
  description: string;
  schema: z.ZodObject;
  run(args: Record<string, unknown>): object;
}

export const TOOLS: readonly CatalogTool[] = [
  {
    name: "list_topics",
    description: "Lists a subject's topics, each with its prerequisites and the hours it takes.",
    schema: z.object({ subject: z.string() }),
    run({ subject }) {
      const topics = TOPICS.filter((topic) => topic.subject === subject);
      if (topics.length === 0) throw new Error(`The catalog has no subject "${subject}"`);
      return {
        topics: topics.map(({ id, prerequisites, hours }) => ({ id, prerequisites, hours })),
      };
    },
  },
  {
    name: "find_resources",
    description: "Gives the titles of the resources for a topic, by the topic's id.",
    schema: z.object({ topic: z.string() }),
    run({ topic }) {
      const resources = findTopic(String(topic))?.resources;
      if (resources === undefined) throw new Error(`The catalog has no topic "${topic}"`);
      return { resources };
    },
  },
];
