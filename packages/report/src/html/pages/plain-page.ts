import { type Renderable, viewOf } from "../../views";
import { blockHtml, cardsOf } from "../blocks";
import type { Page } from "../page";

/** The page of a report that has no charts of its own: the blocks of its text, in cards. */
export async function plainPage(report: Renderable): Promise<Page> {
  const blocks = (await viewOf(report)).blocks(report, { paths: [], width: 100 });
  const title = blocks.find((block) => block.type === "title");
  const rest = blocks.filter((block) => block !== title);
  const leadEnd = rest.findIndex(({ type }) => type !== "paragraph");
  const lead = leadEnd === -1 ? rest : rest.slice(0, leadEnd);
  return {
    kind: "Report",
    headline: title?.text ?? "Report",
    lead: lead.map(blockHtml),
    body: cardsOf(rest.slice(lead.length)),
  };
}
