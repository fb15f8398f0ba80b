import type { Random } from "@eea/core/internal/numeric";
import type { LearnItem } from "../../agents/protocol/messages";
import { type Day, FIRST_DAY, isoDate } from "./calendar";
import { say, type Wordings } from "./wording";
import type { World } from "./world";

export interface Statement {
  text: string;
  /** Two statements of one story never share an article, so no one article tells the story. */
  story: number | string;
  /** The earliest day on which it may be published. */
  day?: Day;
}

const STATEMENTS_PER_ARTICLE = 3;

const HEADLINES = [
  "Regional briefing",
  "News in brief",
  "Around the province",
  "The morning digest",
  "From our correspondents",
  "Notes from the valley",
];

const SIGN_OFFS = [
  "More reports will follow.",
  "The weather stays mild for the season.",
  "Letters to the editor are welcome.",
  "Markets were otherwise quiet.",
  "Sport is on the back page.",
];

/** Gathers statements into short dated articles, in random order. */
export function publish(statements: readonly Statement[], random: Random): LearnItem[] {
  const dated = statements
    .map((statement) => ({ ...statement, day: statement.day ?? FIRST_DAY + random.int(0, 3650) }))
    .sort((a, b) => a.day - b.day);
  const articles: (typeof dated)[] = [];
  for (const statement of dated) {
    const open = articles.at(-1);
    const fits =
      open &&
      open.length < STATEMENTS_PER_ARTICLE &&
      open.every(({ story }) => story !== statement.story);
    if (fits) open.push(statement);
    else articles.push([statement]);
  }
  return random.shuffle(articles).map((article) => ({
    id: opaqueId(random),
    title: random.pick(HEADLINES),
    content: [...article.map(({ text }) => text), random.pick(SIGN_OFFS)].join("\n\n"),
    published: isoDate(Math.max(...article.map(({ day }) => day))),
  }));
}

/** An id that says nothing about its item. */
export function opaqueId(random: Random): string {
  return random.int(2 ** 44, 2 ** 48 - 1).toString(16);
}

const MENTIONS: Wordings = [
  "A reader has written in to ask about {subject}.",
  "There was some talk of {subject} at the market.",
  "Last week's crossword had a clue on {subject}.",
  "A radio program touched on {subject}.",
  "We hope to have more on {subject} in a later edition.",
  "A visiting class put questions to us about {subject}.",
  "Our cartoonist has turned to {subject} again.",
  "The pub quiz included a round on {subject}.",
];

/** Sentences that a search for a name finds, and that answer nothing. */
export function passingMentions(world: World, subjects: readonly string[]): Statement[] {
  return subjects.flatMap((subject) =>
    Array.from({ length: world.size.passingMentions }, () => ({
      text: say(world.random, MENTIONS, { subject }),
      story: subject,
    })),
  );
}
