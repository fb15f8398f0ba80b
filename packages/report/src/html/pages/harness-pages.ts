import type { HarnessResult, LongHorizonReport, QuestionResult } from "@eea/core";
import { canonicalJson } from "@eea/core/internal/json";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import { fixed } from "../../document/numbers";
import { DIAGNOSIS_NAMES } from "../../views/harness/diagnoses";
import { forgettingCurve } from "../charts/forgetting-curve";
import { intervalBars } from "../charts/interval-bars";
import { type Content, html, type Markup } from "../markup";
import { abreast, card, type Page } from "../page";
import { plainPage } from "./plain-page";

const MISSES_SHOWN = 10;
const LONGEST_TEXT = 1200;

export async function harnessPage(result: HarnessResult): Promise<Page> {
  // Without its questions, the view leaves out the few misses that the last card has in full.
  const page = await plainPage({ ...result, questions: [] });
  const curve = forgettingCurve(
    result.levels.flatMap((level) => level.forgettingCurve ?? []),
    360,
  );
  const scores = result.levels.map(({ level, name, score, interval }) => ({
    label: truncate(`${level} ${name}`, 30),
    score,
    interval,
  }));
  return {
    ...page,
    kind: "Harness",
    subject: result.timestamp.slice(0, 10),
    body: [
      abreast(
        scores.length > 0 &&
          card("Level scores", "From 0 to 1. Each line is a 95% interval.", intervalBars(scores)),
        curve &&
          card(
            "Forgetting curve",
            "The share of L10's questions that it got right, by the age of the fact, with its 95% interval.",
            curve,
          ),
      ),
      page.body,
      missesCard(result),
    ],
  };
}

export async function longHorizonPage(report: LongHorizonReport): Promise<Page> {
  const caption = html`<p class="note caption">The share retained, with its 95% interval.</p>`;
  const curve = forgettingCurve(report.forgettingCurve, 250);
  return {
    ...(await plainPage(report)),
    kind: "Long-horizon memory",
    aside: curve && [curve, caption],
  };
}

function missesCard({ levels, questions }: HarnessResult): Content {
  const groups = levels.flatMap(({ level, name }) => {
    const misses = questions.filter((question) => question.level === level && question.score < 1);
    if (misses.length === 0) return [];
    const cut = `These are the first ${MISSES_SHOWN} of ${plural(misses.length, "miss", "misses")}. result.json has them all.`;
    return html`<details class="group">
      <summary><h3>${level} ${name}</h3><span class="count">${groupDigits(misses.length)}</span></summary>
      <div class="versions">${misses.slice(0, MISSES_SHOWN).map(miss)}</div>
      ${misses.length > MISSES_SHOWN && html`<p class="note">${cut}</p>`}
    </details>`;
  });
  return (
    groups.length > 0 &&
    card("What it missed", "Open a level to see its questions.", html`<div>${groups}</div>`)
  );
}

function miss({
  id,
  question,
  answer,
  expected,
  reasoning,
  score,
  diagnosis,
}: QuestionResult): Markup {
  const fields = { Asked: question, Answered: answer, Expected: expected, Why: reasoning };
  const rows = Object.entries(fields).map(([name, value]) => {
    const text = typeof value === "string" ? value : canonicalJson(value);
    return html`<dt>${name}</dt><dd>${truncate(text, LONGEST_TEXT)}</dd>`;
  });
  return html`<div><b>${id} · scored ${fixed(score)}${diagnosis && ` · ${DIAGNOSIS_NAMES[diagnosis].toLowerCase()}`}</b><dl>${rows}</dl></div>`;
}
