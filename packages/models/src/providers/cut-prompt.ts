import type { Usage } from "@eea/core";
import type { AskRequest, Completion } from "./provider";

/** No context is this short, so a lower count is a proxy's placeholder and proves nothing. */
const SHORTEST_CONTEXT = 500;

/** Tokenizers split text into words, groups of digits and runs of punctuation, and then further. */
const PIECE =
  /\p{sc=Han}{1,2}|[^\s\p{L}\p{N}]?(?:(?!\p{sc=Han})[\p{L}\p{M}]){1,12}|\p{N}{1,3}|[^\s\p{L}\p{N}]{1,64}/gu;

/**
 * Ollama drops part of a prompt that exceeds its context, and still answers. The only sign is that
 * it reports fewer tokens than the prompt can have under any common tokenizer.
 */
export function findCutPrompt({ system, prompt }: AskRequest, usage?: Usage): Completion["stop"] {
  if (usage === undefined || usage.inputTokens < SHORTEST_CONTEXT) return undefined;
  const text = `${system}\n${prompt}`;
  const pieces = text.match(PIECE)?.length ?? 0;
  // A false alarm would make a run ungradable, so this errs low.
  const fewest = Math.floor(0.9 * Math.min(pieces, Buffer.byteLength(text) / 4));
  if (usage.inputTokens >= fewest) return undefined;
  return { code: "prompt_cut_off", detail: `${usage.inputTokens} tokens of at least ${fewest}` };
}
