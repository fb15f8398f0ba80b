import type { Warning } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { mapKey } from "@eea/core/internal/text";
import { isUrl, type LoadOptions, loadSource } from "./load-source";
import type { NewsArticle } from "./news-article";
import { plainText } from "./plain-text";
import { publicationDate } from "./publication-date";
import { type RawItem, readItems, readJsonItems } from "./raw-items";

/** A path, a URL, or JSON that is already parsed: `{ sources: [...] }`, or one article. */
export type NewsSource = string | object;

export type CollectNewsOptions = LoadOptions;

export interface CollectedNews {
  articles: NewsArticle[];
  /** Names each item that was skipped, and each date that could not be read. */
  warnings: Warning[];
}

/**
 * Reads articles from JSON, RSS and Atom as plain text, in the order given and without duplicates.
 * An unusable item is skipped with a warning. An unreadable source, or no article at all, is an
 * error.
 */
export async function collectNews(
  sources: NewsSource | readonly NewsSource[],
  options: CollectNewsOptions = {},
): Promise<CollectedNews> {
  const articles: NewsArticle[] = [];
  const warnings: Warning[] = [];
  const warn = (code: string, message: string): number => warnings.push({ code, message });
  const firstSeen = new Map<string, string>();

  for (const [position, source] of [sources].flat().entries()) {
    const name = typeof source === "string" ? source : `source ${position + 1}`;
    const items =
      typeof source === "string"
        ? readItems(await loadSource(source, options), name)
        : readJsonItems(source, name);
    if (items.length === 0) warn("empty_source", `${name} has no items.`);

    for (const [index, item] of items.entries()) {
      const article = toArticle(item, name);
      const known = article.title || article.url || joinText(item.id);
      const label = `item ${index + 1} of ${name}${known ? ` (${describeValue(known)})` : ""}`;
      if (article.content === "") {
        warn("skipped_item", `Skipped ${label}: it has no text as its content or summary.`);
        continue;
      }
      const original = listIdentities(article)
        .map((identity) => firstSeen.get(identity))
        .find(Boolean);
      if (original) {
        warn("duplicate_item", `Skipped ${label}: it repeats ${original}.`);
        continue;
      }
      if (!article.published && item.published != null && item.published !== "") {
        const date = describeValue(item.published);
        warn("unreadable_date", `Kept ${label} without its date, ${date}. Write it as YYYY-MM-DD.`);
      }
      for (const identity of listIdentities(article)) {
        firstSeen.set(identity, `item ${index + 1} of ${name}`);
      }
      articles.push(article);
    }
  }

  if (articles.length === 0) {
    const causes = warnings.slice(0, 3).map((warning) => ` ${warning.message}`);
    throw new InputError("no_articles", `The news holds no usable article.${causes.join("")}`);
  }
  return { articles, warnings };
}

function toArticle(item: RawItem, source: string): NewsArticle {
  const link = joinText(item.url).trim();
  const url =
    link && isUrl(source) && URL.canParse(link, source) ? new URL(link, source).href : link;
  const bodies = item.bodies.map((body) => plainText(joinText(body)));
  const published = publicationDate(item.published);
  return {
    title: plainText(joinText(item.title)).replaceAll("\n\n", " "),
    content: bodies.reduce((most, body) => (body.length > most.length ? body : most), ""),
    ...(url && { url }),
    ...(published && { published }),
  };
}

/** Text as it is, and a list of texts as paragraphs. */
function joinText(value: unknown): string {
  if (Array.isArray(value)) return value.map(joinText).join("\n\n");
  return typeof value === "string" ? value : "";
}

/** An address alone is not enough: some feeds link every item to their front page. */
function listIdentities({ title, content, url }: NewsArticle): string[] {
  const words = content.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");
  const page = url?.replace(/^https?:|[?&]utm_[^&#]*/g, "");
  return [words.trim() || content, ...(page && title ? [`${page}\n${title}`] : [])].map(mapKey);
}
