import type { Blame } from "@eea/core";
import { plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { amount, dollars, fixed, percent } from "../../document/numbers";
import { section } from "../blocks";
import type { View } from "../view";

const REPLIES_SHOWN = 3;

export const blameView: View<Blame> = {
  name: "Blame",
  blocks(blame, { isPage }) {
    const { runId, taskId, cost, usd, outOfBudget, folder } = blame;
    const spent =
      cost === null
        ? ""
        : ` They cost ${cost === usd ? dollars(cost) : amount(cost)}${outOfBudget ? ", which ended the search" : ""}.`;
    return [
      { type: "title", text: headline(blame), tone: blame.step === null ? "caution" : "bad" },
      { type: "paragraph", text: explain(blame) },
      ...replyBlocks(blame),
      ...(isPage ? curveBlocks(blame) : []),
      {
        type: "paragraph",
        text: `This is the run ${runId} of the task ${taskId}. Its reruns are in ${folder}.${spent}`,
        tone: "quiet",
      },
    ];
  },
};

function headline({ finding, step, range, steps, confidence, reruns, reply }: Blame): string {
  const after = `after ${plural(reruns, "rerun")}`;
  const sure = `of ${steps} (${percent(Math.floor(100 * confidence) / 100, 0)} sure), ${after}`;
  if (finding === "step")
    return `Lost at step ${step} ${sure}${reply?.by === "user" ? ", in a reply of the simulated user" : ""}`;
  if (finding === "range") return `Lost within steps ${range?.join(" to ")} ${sure}`;
  return finding === "chance" ? "No reply lost this run" : `No step is to blame, ${after}`;
}

function explain({ finding, step, range, curve, confidence, informationGain }: Blame): string {
  const tally = (isAmong: (kept: number) => boolean, noun?: string): string => {
    const sum = (key: "passed" | "reruns"): number =>
      curve.reduce((total, it) => total + (isAmong(it.step) ? it[key] : 0), 0);
    return `${sum("passed")} of ${noun ? plural(sum("reruns"), noun) : sum("reruns")}`;
  };
  if (finding === "chance")
    return "With every reply kept, it passed. So a tool, the environment or a metric gives different results for the same replies, or has changed since.";
  if (finding === "never_passes")
    return `${tally(() => true, "rerun")} passed, ${confidence < 0.5 ? "and it takes more to tell anything" : "so this task may never pass. If it once did, look at what has changed, and otherwise at its expected values and its environment"}.`;
  const [first, last] = range ?? [step ?? 0, step ?? 0];
  const it = finding === "step" ? "it" : "them";
  const doubt =
    finding === "range"
      ? " The chance slides over these steps, or it takes more reruns to tell which one it is."
      : informationGain !== null && informationGain > 0
        ? ` The outcome's entropy falls by ${fixed(informationGain, 2)} bits.`
        : "";
  return `Before ${it}, ${tally((kept) => kept < first, "rerun")} passed. After ${it}, ${tally((kept) => kept >= last)}.${doubt}`;
}

function replyBlocks({ reply, passingReplies }: Blame): Block[] {
  if (reply === null) return [];
  const total = passingReplies.reduce((sum, { reruns }) => sum + reruns, 0);
  const others = passingReplies
    .slice(0, REPLIES_SHOWN)
    .map(
      ({ text, reruns }) =>
        `Passing reruns: ${text}, in ${reruns} of the ${total} that began at this step`,
    );
  return [{ type: "list", items: [`This run: ${reply.text}`, ...others] }];
}

function curveBlocks({ curve }: Blame): Block[] {
  if (curve.length < 2) return [];
  const points = curve.map(({ step, passed, reruns }) => ({ x: step, y: passed / reruns }));
  const titles = ["Replies kept", "Reruns", "Passed", "Entropy of the outcome"];
  return section("The chance of passing", [
    {
      type: "chart",
      chart: {
        kind: "lines",
        series: [{ name: "Reruns that passed", color: "accent", points }],
        xLabel: "Replies kept",
        unit: "share",
      },
      note: "Reruns go where they tell the most, so some points rest on a single one.",
    },
    {
      type: "table",
      columns: titles.map((title) => ({ title, align: "right" })),
      rows: curve.map(({ step, reruns, passed, outcomeEntropy }) => [
        ...[step, reruns, passed].map(String),
        `${fixed(outcomeEntropy, 2)} bits`,
      ]),
    },
  ]);
}
