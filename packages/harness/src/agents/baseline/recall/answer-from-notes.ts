import { findDates } from "@eea/core/internal/text";
import type { AnswerReply, AnswerRequest } from "../../protocol/messages";
import type { Note } from "./notes";
import { BLANK, filling, findNames, findValues, stems } from "./reading";

type Search = (query: string) => Promise<Note[]>;

const ABSTAIN: AnswerReply = { answer: null };

/**
 * Answers by rules that hold for any text. It looks once: it follows no chain of facts, does no
 * arithmetic, and understands no negation, correction or nickname.
 */
export async function answerFromNotes(
  request: AnswerRequest,
  search: Search,
): Promise<AnswerReply> {
  const line = request.question.split("\n").find((text) => BLANK.test(text));
  const reply = line ? await fillBlank(line, request, search) : await lookUp(request, search);
  if (!request.options || reply.answer === null) return reply;
  const said = [reply.answer].flat().map(String);
  const offered = request.options.filter((option) => said.includes(option));
  if (offered.length === 0) return ABSTAIN;
  return Array.isArray(reply.answer) ? reply : { ...reply, answer: offered[0] };
}

/** Looks for the whole line, and failing that for the three words on each side of the blank. */
async function fillBlank(
  line: string,
  { question }: AnswerRequest,
  search: Search,
): Promise<AnswerReply> {
  const notes = await search(line);
  // A question with more to it than the blank may want something else.
  const trust = question.replace(line, "").includes("?") ? 0.1 : 1;
  for (const { reach, confidence } of [
    { reach: line.length, confidence: 0.95 },
    { reach: 3, confidence: 0.6 },
  ]) {
    const found = notes.map(({ text }) => filling(line, text, reach)).find(Boolean);
    if (!found) continue;
    const [typed] = [
      ...findValues(found, "date"),
      ...(/^\d/.test(found) ? findValues(found, "number") : []),
    ];
    return { answer: typed ?? found, confidence: trust * confidence };
  }
  return ABSTAIN;
}

/** Reads the notes that name all that the question names, and trusts the closest and newest. */
async function lookUp(request: AnswerRequest, search: Search): Promise<AnswerReply> {
  const { question, answerType, options, asOf } = request;
  const asked = /[^.?\n]*\?/.exec(question)?.[0].trim() ?? question;
  const names = findNames(asked);
  const wanted = stems(names.reduce((rest, name) => rest.replaceAll(name, ""), asked));
  const values = (text: string): (string | number)[] => {
    if (!options) return findValues(text, answerType, names);
    const given = (["text", "number", "date"] as const).flatMap((type) =>
      findValues(text, type, names),
    );
    return options.filter((option) => given.map(String).includes(option) || text.includes(option));
  };

  const notes = (await search(names.join(" ") || asked))
    .filter(({ text }) => names.every((name) => text.includes(name)))
    .map((note) => ({
      ...note,
      shared: [...stems(note.text)].filter((stem) => wanted.has(stem)).length,
      date: findDates(note.text)[0]?.value ?? note.published,
      values: values(note.text),
    }))
    .filter((note) => names.length > 0 || note.shared > 0)
    .sort(
      (a, b) => Math.sign(b.shared) - Math.sign(a.shared) || b.published.localeCompare(a.published),
    );

  const steps = answerType === "sequence" && notes.find(({ text }) => /\bthen\b/.test(text));
  if (steps) return { answer: steps.text.split(/,? then /), confidence: 0.6 };

  const useful = notes.filter((note) => note.values.length > 0);
  const inTime = useful.toSorted((a, b) => a.date.localeCompare(b.date));
  const best = asOf ? inTime.findLast(({ date }) => date <= asOf) : useful[0];
  if (!best || answerType === "boolean") return ABSTAIN;
  if (answerType === "set" || answerType === "sequence") {
    return { answer: [...new Set(inTime.map((note) => note.values[0]))], confidence: 0.3 };
  }
  const rivals = asOf ? 1 : new Set(useful.map((note) => note.values[0])).size;
  return { answer: best.values[0], confidence: (best.shared > 0 ? 0.8 : 0.6) / Math.sqrt(rivals) };
}
