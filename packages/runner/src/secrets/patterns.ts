/** What a credential looks like: by the name that it is given, or by its own form. */
import { rules } from "@secretlint/secretlint-rule-preset-recommend";

const WORDS =
  "pass(?:word|wd|phrase|code)|pwd|secret|token|credentials?|authorization|cookie|jwt|(?:api|access|secret|private|signing|encryption|subscription)[_-]?key";

const SECRET_NAME = new RegExp(
  `(?:${WORDS}|(?:^|_)(?:auth|bearer|pin|otp|cvv|cvc))(?:_?\\d+)?$|^password`,
);
/** A cursor is often called a token, and so is a part of a word. */
const HARMLESS_NAME =
  /(?:page|next|continuation|cursor|sync|idempotency|first|stop|eos|per)_?token$/;

const SECRET_VARIABLE =
  /SECRET|PASSW|(?:^|_)(?:(?:API)?KEY|TOKEN|PASS|PAT|AUTH|CREDENTIALS?|COOKIE|DSN|WEBHOOK)(?:_|$)|._PWD$|OTLP_\w*HEADERS/i;
const HARMLESS_VARIABLE = /_(?:FILE|PATH|DIR|SOCK|HOST|MODE|TYPE|NAME|USER|USERNAME|LIMIT)$/i;

/** Whether an argument or a key holds a credential, as `password`, `apiKey` and `X-Auth-Token` do. */
export function isSecretName(name: string): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[\s.-]/g, "_").toLowerCase();
  return SECRET_NAME.test(words) && !HARMLESS_NAME.test(words);
}

export function isSecretVariable(name: string): boolean {
  return SECRET_VARIABLE.test(name) && !HARMLESS_VARIABLE.test(name);
}

/** A word that follows a name is prose, as in "token: expired", unless it is long or has more than letters. */
const NO_WORD = String.raw`(?=[^\s"'\\]{0,200}[\d_@#$%^*+/=!][^\s"'\\]|[^\s"'\\]{0,200}\d|[\w.-]{16})`;
const BARE = String.raw`[^\s"'\\&,;<>)}\]]{3,4096}(?<![.:])`;
const NAMED = `(?<!(?:page|next|continuation|cursor|sync|idempotency)[_-]?)(?:${WORDS})`;

/** The secret is each pattern's last group that matched. */
const IN_CONTEXT = [
  String.raw`\b(?:Bearer|Basic)\s+${NO_WORD}([\w.~+/=-]{8,})`,
  String.raw`authorization\\?["']?\s*[:=]\s*\\?["']?(?:Bearer|Basic|Token|ApiKey)\s+([\w.~+/=-]+)`,
  String.raw`://[^\s:/@]{0,200}:([^\s/"]{1,200})@`,
  String.raw`${NAMED}\\?["']?\s*[:=]\s*(?:\\"(.{1,4096}?)\\"|"((?:[^"\\\n]|\\.){1,4096})"|'([^'\n]{1,4096})')`,
  String.raw`${NAMED}(?:=|(?:\\?["']?\s*[:=]|\s+is)\s*${NO_WORD})(${BARE})`,
  String.raw`\s(?:-u|--user)[ =]["']?[^\s:"']+:([^\s"']+)`,
  String.raw`--(?:${WORDS})\s+(${BARE})`,
  String.raw`\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|sk-${NO_WORD}[\w-]{16,}|AIza[\w-]{35}|(?:AKIA|ASIA)[A-Z0-9]{16})`,
].map((source) => new RegExp(source, "gi"));

/** Most text has none of this, and is passed over at the cost of one search. */
const MAY_HAVE_CONTEXT = new RegExp(
  `${WORDS}|bearer|basic| -u|--user|://|eyJ|sk-|AIza|A[KS]IA`,
  "i",
);
const MAY_HAVE_TOKEN = /[\w+/-]{30}/;

interface Scanner {
  file?(source: { content: string; ext: string; filePath: string }): unknown;
}

let reported: [start: number, end: number][] = [];

/**
 * Secretlint's rules, which know the formats of vendors' keys. They are called directly, since its
 * own engine is asynchronous and what an agent prints must be masked as it is written.
 */
const SCANNERS = rules
  .filter(({ meta }) => meta.type === "scanner" && !/gcp|basicauth|database/.test(meta.id))
  .map((rule) => {
    const context = {
      sharedOptions: {},
      createTranslator: () => () => ({}),
      report: ({ range }: { range: [number, number] }) => reported.push(range),
    };
    return (rule.create as (context: object, options: object) => Scanner)(context, {});
  });

/** The credentials that a text shows by their form or by the words before them. */
export function findCredentials(text: string): string[] {
  reported = [];
  if (MAY_HAVE_TOKEN.test(text))
    for (const scanner of SCANNERS) scanner.file?.({ content: text, ext: "", filePath: "" });
  const found = reported.map((range) => text.slice(...range));
  if (!MAY_HAVE_CONTEXT.test(text)) return found;
  for (const pattern of IN_CONTEXT)
    for (const match of text.matchAll(pattern)) found.push(match.findLast(Boolean) as string);
  return found;
}
