/** A small made-up course catalog. The agent can learn it only through its tools. */
export interface Topic {
  id: string;
  subject: string;
  prerequisites: string[];
  /** The least time in which it can be learned. */
  hours: number;
  resources: string[];
}

export const TOPICS: readonly Topic[] = [
  topic("data", "python-basics", 6),
  topic("data", "statistics", 6),
  topic("data", "data-frames", 4, "python-basics"),
  topic("data", "charts", 3, "data-frames"),
  topic("data", "regression", 5, "statistics", "data-frames"),
  topic("web", "html-and-css", 5),
  topic("web", "javascript", 8),
  topic("web", "dom", 3, "html-and-css", "javascript"),
  topic("web", "http", 2),
  topic("web", "web-apis", 5, "javascript", "http"),
  topic("databases", "sql-queries", 4),
  topic("databases", "joins", 3, "sql-queries"),
  topic("databases", "schema-design", 4, "joins"),
  topic("databases", "indexes", 3, "schema-design"),
  topic("databases", "transactions", 3, "sql-queries"),
];

export function findTopic(id: string): Topic | undefined {
  return TOPICS.find((candidate) => candidate.id === id);
}

/** Some topics and all that they build on, each after its prerequisites. */
export function withPrerequisites(ids: readonly string[]): Topic[] {
  const topics = ids.flatMap((id) => findTopic(id) ?? []);
  return [...new Set(topics.flatMap((it) => [...withPrerequisites(it.prerequisites), it]))];
}

function topic(subject: string, id: string, hours: number, ...prerequisites: string[]): Topic {
  return { id, subject, prerequisites, hours, resources: [`Notes on ${id}`, `Exercises in ${id}`] };
}
