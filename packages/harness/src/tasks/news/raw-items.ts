import { describeValue, InputError, toMessage } from "@eea/core/internal/errors";
import { isObject, parseJson } from "@eea/core/internal/json";
import { type AtomFeed, parseFeed, type RssFeed } from "feedsmith";

/** An item as its source gives it. Any field may be absent, or of the wrong type. */
export interface RawItem {
  id?: unknown;
  title?: unknown;
  /** The one with the most text is the article: a feed's fuller field may be empty or broken. */
  bodies: unknown[];
  url?: unknown;
  published?: unknown;
}

const FORMATS = 'Give RSS, Atom, or JSON as {"sources": [{url, title, content, published}]}.';

/** The items of a document in any of the formats. */
export function readItems(text: string, source: string): RawItem[] {
  const document = text.trim();
  if (document === "") throw unreadable(source, `is empty. ${FORMATS}`);
  if (document.startsWith("<")) return readFeedItems(document, source);
  if (!/^[[{]/.test(document)) throw unreadable(source, `is neither JSON nor XML. ${FORMATS}`);
  return readJsonItems(parseDocument(document, source), source);
}

function parseDocument(document: string, source: string): unknown {
  try {
    return parseJson(document);
  } catch (cause) {
    try {
      return document.split(/\s*\n\s*/).map(parseJson);
    } catch {
      // It isn't JSON Lines either, so the first error is the one to show.
      throw unreadable(source, `is not valid JSON: ${toMessage(cause)}`, cause);
    }
  }
}

/** Also reads the field names of JSON Feed and of common news APIs. */
export function readJsonItems(data: unknown, source: string): RawItem[] {
  const list = isObject(data)
    ? (data.sources ?? data.articles ?? data.items ?? ("content" in data ? [data] : undefined))
    : data;
  if (!Array.isArray(list)) {
    throw unreadable(source, `holds ${describeValue(data)}, with no list of articles. ${FORMATS}`);
  }
  return list.map((item: unknown) => {
    if (!isObject(item)) return { bodies: [] };
    const { content, content_html, content_text, text, body, description, summary } = item;
    return {
      id: item.id,
      title: item.title,
      bodies: [content || content_html || content_text || text || body || description || summary],
      url: item.url ?? item.link,
      published:
        item.published ?? item.date_published ?? item.published_at ?? item.publishedAt ?? item.date,
    };
  });
}

function readFeedItems(xml: string, source: string): RawItem[] {
  const markup = xml.replace(/<!\[CDATA\[[\s\S]*?\]\]>|<!--[\s\S]*?-->/g, "");
  const root = /<([\w:]+)[^>]*>/.exec(markup);
  if (!root?.[1] || !/(?:^|:)(?:rss|feed|rdf)$/i.test(root[1])) {
    const kind = root?.[1]?.toLowerCase() === "html" ? "is a web page" : "is XML";
    throw unreadable(source, `${kind}, not a feed. ${FORMATS}`);
  }
  // The parser is lenient, and would give the first items of a broken download with no error.
  if (!root[0].endsWith("/>") && !markup.includes(`</${root[1]}`)) {
    throw unreadable(source, `is cut short: it has no closing </${root[1]}>. Fetch it again.`);
  }
  const count = markup.match(/<(?:atom:)?(?:item|entry)[\s/>]/g)?.length ?? 0;
  const items = count === 0 ? [] : parseItems(xml, source);
  // The parser also drops items that hold nothing. They are put back, to be named as skipped.
  return [...items, ...Array.from({ length: count - items.length }, () => ({ bodies: [] }))];
}

function parseItems(xml: string, source: string): RawItem[] {
  try {
    const { format, feed } = parseFeed(xml);
    if (format === "atom") return (feed.entries ?? []).map(atomItem);
    return ((feed.items ?? []) as RssFeed.Item<string>[]).map(rssItem);
  } catch (cause) {
    const reason = toMessage((cause as Error).cause ?? cause);
    throw unreadable(source, `is not a well-formed feed: ${reason}`, cause);
  }
}

function atomItem(entry: AtomFeed.Entry<string>): RawItem {
  return {
    id: entry.id,
    title: entry.title?.value,
    bodies: [entry.content?.value, entry.summary?.value, mediaDescription(entry)],
    url: entry.links?.find((link) => (link.rel ?? "alternate") === "alternate")?.href,
    published: entry.published ?? entry.updated,
  };
}

function rssItem(item: RssFeed.Item<string>): RawItem {
  return {
    id: item.guid?.value,
    title: item.title,
    bodies: [item.content?.encoded, item.description, item.itunes?.summary, mediaDescription(item)],
    url: item.link,
    published: item.pubDate ?? item.dc?.dates?.[0] ?? item.atom?.published ?? item.atom?.updated,
  };
}

function mediaDescription({ media }: Pick<RssFeed.Item<string>, "media">): string | undefined {
  return (media?.description ?? media?.groups?.[0]?.description)?.value;
}

function unreadable(source: string, problem: string, cause?: unknown): InputError {
  return new InputError("invalid_news", `${source} ${problem}`, { cause });
}
