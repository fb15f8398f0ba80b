/**
 * Four scripted policies. No model is involved, so their results say nothing about real agents.
 *
 * A policy sees the prompt and its tools' results, never the expected answer. Those with tools slip
 * equally often, and differ only in which tools they have and in whether they check their work.
 */
import type { EventRecorder } from "@eea/recorder";
import type { Tools } from "./tools";

export interface Workbench {
  tools: Tools;
  recorder: EventRecorder;
  /** Seeded, from 0 up to 1. */
  random(): number;
}

type Answer = string | undefined;

interface Policy {
  plans?: boolean;
  /** Finds one fact, such as the "capital" of "Peru". */
  lookUp(relation: string, subject: string, bench: Workbench): Answer;
  /** Finds what a program prints. */
  compute(code: string, bench: Workbench): Answer;
}

/** How often a policy opens the wrong search result, or miscopies a program. */
const SLIP_RATE = 0.2;

export const POLICIES: Readonly<Record<string, Policy>> = {
  direct: { lookUp: recall, compute: guess },
  search: { lookUp: skim, compute: guess },
  "search-and-code": { lookUp: skim, compute: runUntilItWorks },
  planner: { plans: true, lookUp: readAndVerify, compute: runUntilTwoAgree },
};

export function solve(prompt: string, policy: Policy, bench: Workbench): string {
  const code = /```js\n([^`]*)```/.exec(prompt)?.[1];
  // "the capital of the country of Ulm" is followed from the right: Ulm, country, capital.
  const phrase = /^\w+ is the (.*)\?/.exec(prompt)?.[1] ?? "";
  const [subject, ...relations] = phrase.split(/ of (?:the )?/).reverse();
  if (policy.plans) bench.recorder.action("plan", { result: code ? ["run", "check"] : relations });

  const answer = code
    ? policy.compute(code, bench)
    : relations.reduce(
        (known, relation) => known && policy.lookUp(relation, known, bench),
        subject,
      );
  bench.recorder.action(answer === undefined ? "give_up" : "answer");
  return answer ?? "I don't know";
}

/** What the direct policy half remembers: for each fact, the answers that come to its mind. */
const MEMORY: Readonly<Record<string, string[]>> = {
  "capital of Australia": ["Canberra", "Sydney"],
  "capital of Canada": ["Ottawa", "Ottawa", "Toronto"],
  "capital of Peru": ["Lima"],
  "country of Machu Picchu": ["Peru"],
  "author of Frankenstein": ["Mary Shelley"],
  "atomic number of carbon": ["6", "6", "12"],
  "largest moon of Saturn": ["Titan", "Titan", "Ganymede"],
  "composer of The Magic Flute": ["Wolfgang Mozart"],
  "birth city of Wolfgang Mozart": ["Salzburg", "Vienna"],
};

function recall(relation: string, subject: string, bench: Workbench): Answer {
  return pick(MEMORY[`${relation} of ${subject}`] ?? [], bench);
}

function guess(code: string, bench: Workbench): Answer {
  return pick(code.match(/\d+/g) ?? [], bench);
}

/** Believes the one document that it opens. */
function skim(relation: string, subject: string, bench: Workbench): Answer {
  const [title] = readingOrder(subject, bench);
  return title && factIn(bench.tools.read({ title }), relation);
}

/** Reads on until a document is about the subject itself. */
function readAndVerify(relation: string, subject: string, bench: Workbench): Answer {
  for (const title of readingOrder(subject, bench)) {
    const text = bench.tools.read({ title });
    bench.recorder.action("verify");
    if (title.toLowerCase() === subject.toLowerCase()) return factIn(text, relation);
  }
  return undefined;
}

function readingOrder(subject: string, { tools, random }: Workbench): string[] {
  const titles = tools.search({ query: subject });
  return random() < SLIP_RATE ? titles.toReversed() : titles;
}

function factIn(text: string, relation: string): Answer {
  return new RegExp(`The ${relation} is ([^.]+)`).exec(text)?.[1];
}

/** Notices an error, but not a wrong result. */
function runUntilItWorks(code: string, bench: Workbench): Answer {
  return runCopy(code, bench) ?? runCopy(code, bench);
}

function runUntilTwoAgree(code: string, bench: Workbench): Answer {
  const outputs: Answer[] = [];
  while (outputs.length < 4) {
    const output = runCopy(code, bench);
    if (output !== undefined && outputs.length > 0) bench.recorder.action("verify");
    if (output !== undefined && outputs.includes(output)) return output;
    outputs.push(output);
  }
  return undefined;
}

/** Types the program out and runs it. A slip drops a bracket, or gets a long number wrong by one. */
function runCopy(code: string, bench: Workbench): Answer {
  const slips = [
    code.replace(")", ""),
    code.replace(/\d{2,}/, (digits) => String(Number(digits) + 1)),
  ];
  const typed = bench.random() < SLIP_RATE ? pick(slips, bench) : code;
  try {
    return bench.tools.runCode({ code: typed ?? code });
  } catch {
    return undefined;
  }
}

function pick(items: readonly string[], { random }: Workbench): Answer {
  return items[Math.floor(random() * items.length)];
}
