import { Random } from "@eea/core/internal/numeric";
import { lacksPublicData, publicData } from "@eea/tooling/requirements";
import { describe, expect, test } from "vitest";
import { CONTROLS } from "../../../../fixtures/controls";
import { runLevel } from "../../../../fixtures/in-process";
import { mapMemory } from "../../../../fixtures/map-memory";
import { referenceSolver } from "../../../../fixtures/solvers/memory";
import { baselineAgent } from "../../../agents/baseline/baseline-agent";
import { matcher } from "../../../agents/reader/match-wording";
import { gradeAnswer } from "../../../grading/grade-answer";
import { LEVELS } from "../../levels/all-levels";
import { collectNews } from "../../news/collect-news";
import { ALIAS } from "../../world/relations";
import { generateQuiz } from "../generate-quiz";
import { disguise } from "./disguise";
import { locateNames } from "./placed-values";
import { runsOn, splitSentences } from "./sentences";

const readAlias = matcher(ALIAS, { subject: "\\w+", object: "\\w+" });

const NEWS_LEVELS = LEVELS.slice(0, 4);

const articles = [
  {
    title: "Ferry strike in Lisbon",
    content:
      "Monday, March 4, 2019\n\nA strike stopped 140 ferries in Lisbon on March 14, 2019. " +
      "Dr. Joana Figueiredo of the U.S. Navy said that 12,500 people waited from 10:30 for boat STS-135.",
    url: "https://example.org/lisbon",
    published: "2019-03-15T08:00:00Z",
  },
  {
    title: "",
    content: "Officials in Oslo counted 140 new boats, and thanked Figueiredo for the advice.",
  },
];

async function answersTo(...contents: string[]) {
  const news = contents.map((content) => ({ title: "", content }));
  const [quiz] = await generateQuiz({ articles: news, levels: ["L1"] });
  return quiz.units.map(({ questions }) => questions[0].expected);
}

test("names and figures become the same other thing everywhere, and the rest stays", async () => {
  const [first, second] = (await disguise(articles, new Random(1))).articles;
  const [, ferries, town, year, surname] =
    /^A strike stopped (\d{3}) ferries in (\w+) on March 14, (\d{4})\. Dr\. \w+ (\w+) of the U\.S\. Navy said that \d\d,\d{3} people waited from 10:30 for boat [A-Z]+-135\.$/.exec(
      first.content,
    );
  expect(first).toEqual({
    title: `Ferry strike in ${town}`,
    content: first.content,
    published: `${year}-03-15`,
  });
  expect(second.content).toContain(`counted ${ferries} new boats, and thanked ${surname} for`);
  expect(JSON.stringify([first, second])).not.toMatch(
    /Lisbon|Oslo|Joana|Figueiredo|\b140|12,500|2019/i,
  );
});

test.each([
  [
    "two sentences fill it differently",
    "The council bought 25 new buses for the town.",
    "The council bought 31 new buses for the town.",
  ],
  [
    "the sentence repeats the answer",
    "Of the 25 buses that were bought, all 25 are now in service.",
  ],
  ["a scale follows the number", "The new bridge will cost the town about 25 million in all."],
  ["the number may go on", "The new bridge will cost the town about 25 000 in all."],
  [
    "the name is part of a longer one",
    "The story was first printed by the New Orleans Times last week.",
  ],
  [
    "a caption runs into the sentence",
    "Joana Figueiredo In the north of the country, the party won 25 seats.",
  ],
  [
    "a caption without a name runs into it",
    "The harbor at night After the storm, the town bought 25 new boats.",
  ],
  ["the sentence says too little", "It cost 25."],
])("leaves a blank out where %s", async (_, ...contents) => {
  expect(await answersTo(...contents)).toEqual([]);
});

test("asks for a blank where nothing is unclear", async () => {
  expect(await answersTo("The council bought 25 new buses for the town.")).toEqual([
    expect.any(Number),
  ]);
});

test("a name doesn't end in the first word of the next sentence", () => {
  const invented = new Set(["zedok", "krimesh"]);
  const names = (text) => locateNames(text, invented).map((value) => value.text);
  expect(names("Zedok Krimesh In the north")).toEqual([]);
  expect(names("In Zedok Krimesh the north")).toEqual(["Zedok Krimesh"]);
  expect(runsOn("She told The Post that it had rained.")).toBe(false);
});

describe("a blank that holds a surname", () => {
  const SURNAME = "The new harbor was praised by Figueiredo in a long speech.";
  /** The scores of the answers that `answers` makes of the article's first words. */
  async function scores(opening, answers) {
    const news = [{ title: "", content: `${opening} ${SURNAME}` }];
    const [{ items, units }] = await generateQuiz({ articles: news, levels: ["L1"] });
    const words = items[0].content.match(/\w+/g);
    return answers(words).map((answer) => gradeAnswer(units[0].questions[0], answer).score);
  }

  test("takes the article's full name for it, but not beside another name", async () => {
    const answers = ([first, last, , other]) => [
      last,
      `${first} ${last}`,
      `It was ${first} ${last}, known as ${last}.`,
      first,
      `${first} ${last}, ${other}`,
    ];
    expect(await scores("Joana Figueiredo met Okonkwo.", answers)).toEqual([1, 1, 1, 0, 0]);
  });

  test("takes no full name that two people could have, nor a thing's name", async () => {
    const both = ([first, last, , second]) => [`${first} ${last}`, `${second} ${last}`];
    expect(await scores("Joana Figueiredo met Tiago Figueiredo.", both)).toEqual([0, 0]);
    const thing = ([name]) => [`${name} Space Center`];
    expect(await scores("Figueiredo Space Center opened.", thing)).toEqual([0]);
  });
});

test("L2 takes a nickname that its own notes teach, and no other", async () => {
  const content =
    "Last week Figueiredo thanked Okonkwo for all of the help. " +
    "Some days later Okonkwo wrote to Figueiredo about the new harbor. " +
    "In the spring Okonkwo bought 25 new boats for the town.";
  let taught = 0;
  for (const seed of [1, 2, 3, 4, 5]) {
    const [quiz] = await generateQuiz({ articles: [{ title: "", content }], levels: ["L2"], seed });
    const notes = quiz.items.flatMap((item) => splitSentences(item.content)).map(readAlias);
    for (const key of quiz.units.flatMap(({ questions }) => questions)) {
      for (const { subject, object } of notes.filter(Boolean)) {
        expect(gradeAnswer(key, object).score).toBe(Number(subject === key.expected));
        if (subject === key.expected) taught++;
      }
    }
  }
  expect(taught).toBeGreaterThan(0);
});

test.each(NEWS_LEVELS)(
  "$id is solved on two articles, and says why one line won't do",
  async (level) => {
    expect(await runLevel(level, referenceSolver, { articles })).toMatchObject({
      source: "news",
      score: 1,
    });
    expect(
      await runLevel(level, referenceSolver, { articles: [{ title: "", content: "Hello." }] }),
    ).toMatchObject({
      score: null,
      reason: expect.stringContaining(`${level.id} needs`),
    });
  },
);

describe.skipIf(lacksPublicData()).each(NEWS_LEVELS)("$id on Wikinews", (level) => {
  const run = async (agent, memory = mapMemory) => {
    const { articles } = await collectNews(publicData("news/wikinews.json"));
    return runLevel(level, agent, { articles, memory });
  };

  test("has 40 units or more, each with one answer that the articles give", async () => {
    const { units, score } = await run(referenceSolver);
    expect(units.length).toBeGreaterThanOrEqual(40);
    expect(score).toBe(1);
  });

  test("is failed without memory, and by guessing", async () => {
    expect((await run(baselineAgent, "none")).score).toBeLessThanOrEqual(0.1);
    expect((await run(CONTROLS.random)).score).toBeLessThanOrEqual(0.1);
  });
});
