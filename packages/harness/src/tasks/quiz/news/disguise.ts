import type { Random } from "@eea/core/internal/numeric";
import { blankOut, calendarDate, findDates, groupDigits, MONTHS } from "@eea/core/internal/text";
import type { NewsArticle } from "../../news/news-article";
import { InventedNames } from "../../world/invented-names";
import { CAPITALIZED, findNameWords } from "./name-words";

export interface Disguised {
  /** Without addresses, which would give the names away. `published` is a day. */
  articles: NewsArticle[];
  /** The invented words, in lower case. */
  invented: Set<string>;
}

const MONTH = `(?:${MONTHS.map((month) => `${month}|${month.slice(0, 3)}`).join("|")}|Sept)\\b`;

/**
 * A whole number that stands by itself. Left as they are: single digits, days of the month, times,
 * decimals, ordinals, and the digits in a name such as "STS-135".
 */
export const FIGURE = new RegExp(
  `(?<![\\p{LC}\\d#/]|\\d[.,:]|\\p{LC}-|\\.)(?!(?<=${MONTH}\\.? )\\d\\d\\b|\\d\\d (?:of )?${MONTH})` +
    "(?:[1-9]\\d{0,2}(?:,\\d{3})+|[1-9]\\d{1,11})(?![\\p{LC}\\d/]|[.,:]\\d)",
  "gu",
);

export function isYear(figure: string): boolean {
  return /^(?:1[5-9]|2[01])\d\d$/.test(figure);
}

/**
 * Replaces names and numbers with seeded ones, so that knowing the real story doesn't help. A name
 * or a number becomes the same thing wherever it stands. Each article also moves to a year of its
 * own, with the years in its text, which hides the real order of events.
 */
export async function disguise(
  articles: readonly NewsArticle[],
  random: Random,
): Promise<Disguised> {
  const texts = articles.flatMap(({ title, content }) => [title, content]);
  const nameWords = await findNameWords(texts);
  const names = new InventedNames(random.fork("words"), texts.join(" ").match(/\p{L}+/gu) ?? []);
  const standIns = new Map([...nameWords].map((word) => [word, names.word()]));

  const rewrite = (text: string, years: number): string =>
    text
      .replace(/\b\d{4}-\d\d-\d\d\b/g, spellOut)
      .replace(FIGURE, (figure) =>
        isYear(figure)
          ? String(Number(figure) + years)
          : otherFigure(figure, random.fork(figure.replaceAll(",", ""))),
      )
      .replace(CAPITALIZED, (word) => {
        const standIn = standIns.get(word.toLowerCase());
        return (word === word.toUpperCase() ? standIn?.toUpperCase() : standIn) ?? word;
      });

  const disguised = articles.map(({ title, content, published }) => {
    const [year, month = 1, day = 1] =
      findDates(published ?? "")[0]
        ?.value.split("-")
        .map(Number) ?? [];
    const newYear = random.int(2041, 2065);
    const years = newYear - (year ?? 2020);
    return {
      title: rewrite(title, years),
      content: rewrite(withoutDateline(content), years),
      ...(year && { published: calendarDate(newYear, month, day) ?? calendarDate(newYear, 2, 28) }),
    };
  });
  return {
    articles: disguised,
    invented: new Set([...standIns.values()].map((word) => word.toLowerCase())),
  };
}

/** In place of `disguise`: the articles stay as they are, and their own names can be asked for. */
export async function leaveUndisguised(articles: readonly NewsArticle[]): Promise<Disguised> {
  return {
    articles: articles.map(({ title, content, published = "" }) => ({
      title,
      content,
      published: findDates(published)[0]?.value,
    })),
    invented: await findNameWords(articles.flatMap(({ title, content }) => [title, content])),
  };
}

/** "2021-03-14" as "14 March 2021", so that its month and day aren't taken for figures. */
function spellOut(date: string): string {
  const [year, month = 0, day] = date.split("-").map(Number);
  return MONTHS[month - 1] ? `${day} ${MONTHS[month - 1]} ${year}` : date;
}

/** Another number with as many digits, which doesn't look like a year. */
export function otherFigure(figure: string, random: Random): string {
  const digits = figure.replaceAll(",", "");
  for (;;) {
    const value = random.int(10 ** (digits.length - 1), 10 ** digits.length - 1);
    if (String(value) === digits || isYear(String(value))) continue;
    return figure.includes(",") ? groupDigits(value) : String(value);
  }
}

/** A first line that holds only a date often disagrees with `published`, and would mislead. */
function withoutDateline(content: string): string {
  const [first = ""] = content.split("\n", 1);
  const dates = first.length < 50 ? findDates(first) : [];
  const isDateline = dates.length === 1 && /^\W*(?:\w+day)?\W*$/.test(blankOut(first, dates));
  return (isDateline && content.slice(first.length).trim()) || content;
}
