import { isAbsolute } from "node:path";
import type { AgentRun } from "@eea/core";
import { decodeJsonText, isObject } from "@eea/core/internal/json";
import { PLACEHOLDERS, placeholderFor, withoutDigests } from "@eea/core/internal/text";
import { LRUCache } from "lru-cache";
import { findCredentials, isSecretName, isSecretVariable } from "./patterns";

/** A shorter secret is masked only where it was found, since it could be part of any word or number. */
const SHORTEST_ELSEWHERE = 6;
/** How many of the secrets that earlier runs showed are looked for in later ones. */
const MOST_REMEMBERED = 200;
/** Reading the environment is slow, and an agent may load a `.env` file at any time. */
const ENVIRONMENT_MS = 10;

/** A shorter text is searched faster than it is cached. */
const SHORTEST_CACHED = 200;

/** Any other item of `redact`, such as "Jane Doe", is a text to mask as well as a name. */
const PLAIN_NAME = /^(?:[\p{Ll}_-][\p{L}_-]*|[\p{Lu}_]+)$/u;
const WRITTEN_PATTERN = /^\/(.+)\/([a-z]*)$/s;

/**
 * Replaces credentials with placeholders. One that shows in one place, such as an argument named
 * `password`, is then masked wherever else it occurs.
 */
export class Secrets {
  readonly #names = new Set<string>();
  readonly #patterns: RegExp[] = [];
  /** From the environment, the config and the requests to providers. */
  readonly #known = new Set<string>();
  readonly #remembered = new Set<string>();
  /** A prompt recurs in every trial, and a run is masked more than once. */
  readonly #searched = new LRUCache<string, string[]>({
    maxSize: 2 ** 19,
    sizeCalculation: (_found, text) => text.length,
  });
  #environmentReadAt = Number.NEGATIVE_INFINITY;

  /** Takes the config's `redact`: patterns, the names of arguments or variables, and exact texts. */
  add(redact: readonly (string | RegExp)[]): void {
    for (const item of redact) {
      const [, source, flags] = WRITTEN_PATTERN.exec(String(item)) ?? [];
      if (source) this.#patterns.push(new RegExp(source, `${flags?.replace(/[gy]/g, "")}g`));
      else this.#names.add(String(item).toLowerCase());
      if (!source && !PLAIN_NAME.test(String(item))) this.#known.add(String(item));
    }
    this.#searched.clear();
    this.#environmentReadAt = Number.NEGATIVE_INFINITY;
  }

  /** Masks a credential from now on, wherever it occurs. */
  learn(secret: string): void {
    if (secret.length < SHORTEST_ELSEWHERE) return;
    // An agent may get a new token for every request, and those must not pile up.
    if (this.#known.size < MOST_REMEMBERED) this.#known.add(secret);
    else this.#remember(secret);
  }

  /** The secrets in a JSON value that another machine would have to learn before it could mask them. */
  findKnown(value: unknown): string[] {
    this.#readEnvironment();
    const text = JSON.stringify(value);
    const isPresent = (form: string): boolean => text.includes(escapeForJson(form));
    return [...this.#known, ...this.#remembered].filter((secret) => spell(secret).some(isPresent));
  }

  /** A run with its content masked. Its names and labels stay. It is the same object if it has no secret. */
  maskRun(run: AgentRun): AgentRun {
    const { input, output, userTurns, expectedTools = [], events } = run;
    const { eea, ...metadata } = run.metadata ?? {};
    const content = {
      run: { input, output, userTurns, metadata },
      expected: expectedTools.map(({ args }) => ({ args })),
      events: events.map(
        ({ kind: _kind, name: _name, agent: _agent, model: _model, ...rest }) => rest,
      ),
    };
    const masked = this.mask(content);
    if (masked === content) return run;
    return {
      ...run,
      ...masked.run,
      metadata: { ...masked.run.metadata, eea },
      expectedTools: run.expectedTools?.map((call, at) => ({ ...call, ...masked.expected[at] })),
      events: events.map((event, at) => ({ ...event, ...masked.events[at] })),
    };
  }

  async *maskRuns(runs: AsyncIterable<AgentRun>): AsyncGenerator<AgentRun> {
    for await (const run of runs) yield this.maskRun(run);
  }

  /**
   * A masked copy of a text or of any JSON value, or the value itself if it has no secret.
   *
   * @param masked Gets each secret that was masked.
   */
  mask<Value>(value: Value, masked?: Set<string>): Value {
    this.#readEnvironment();
    const texts: string[] = [];
    const found = new Set<string>();
    let hasNamed = false;
    visit(value, false, this.#isName, (text, isNamed) => {
      hasNamed ||= isNamed;
      texts.push(text);
      if (isNamed && text.length >= SHORTEST_ELSEWHERE) found.add(text);
      for (const secret of this.#find(text))
        if (secret.length >= SHORTEST_ELSEWHERE) found.add(secret);
        else hasNamed = true;
      return text;
    });
    for (const secret of found) this.#remember(secret);
    const all = texts.join("\n");
    const forms = [...new Set([...found, ...this.#known, ...this.#remembered])]
      .flatMap((secret) => spell(secret).map((form) => [form, secret] as const))
      .filter(([form]) => all.includes(form))
      .sort(([a], [b]) => b.length - a.length);
    if (forms.length === 0 && !hasNamed) return value;

    const hide = (secret: string): string => {
      masked?.add(secret);
      return placeholderFor(secret);
    };
    return visit(value, false, this.#isName, (text, isNamed) => {
      if (isNamed) return hide(text);
      const short = this.#find(text).filter(({ length }) => length < SHORTEST_ELSEWHERE);
      const present = [
        ...forms.filter(([form]) => text.includes(form)),
        ...short.map((it) => [it, it] as const),
      ];
      return present.length === 0 ? text : replaceAll(text, new Map(present), hide);
    }) as Value;
  }

  /** Puts back the secrets that the environment and the config hold. Any others stay masked. */
  unmask<Value>(value: Value): Value {
    if (!hasMasks(value)) return value;
    this.#readEnvironment();
    return unmask(value, this.#known);
  }

  /** Masks every text of a report in place. It gets posted, so its placeholders lose their digests. */
  maskReport(report: object): void {
    const masked = new Map<string, string>();
    const walk = (members: Record<string, unknown>): void => {
      for (const key in members) {
        const member = members[key];
        if (typeof member === "object" && member !== null) walk(member as Record<string, unknown>);
        // Ids and paths must stay as they are, and a short text is a name.
        if (
          typeof member !== "string" ||
          !/\s|\[masked/.test(member) ||
          /^(config|folder|path|runs|savedBaseline)$|Id$/.test(key)
        )
          continue;
        if (!masked.has(member)) masked.set(member, withoutDigests(this.mask(member)));
        members[key] = masked.get(member);
      }
    };
    walk(report as Record<string, unknown>);
  }

  readonly #isName = (key: string): boolean =>
    this.#names.has(key.toLowerCase()) || isSecretName(key);

  #find(text: string): string[] {
    const known = this.#searched.get(text);
    if (known) return known;
    const own = this.#patterns.flatMap((pattern) => text.match(pattern) ?? []);
    // A tool's arguments and results are often JSON in a text, whose names count as they would outside it.
    const named: string[] = [];
    const json = decodeJsonText(text);
    if (json !== text)
      visit(json, false, this.#isName, (member, isNamed) => {
        // Masking a letter or a digit wherever the text has it would leave nothing to read.
        if (isNamed && member.length > 2) named.push(member);
        return member;
      });
    const found = [...findCredentials(text), ...own, ...named].filter(
      (it) => it !== "" && !it.includes("[masked"),
    );
    if (text.length >= SHORTEST_CACHED) this.#searched.set(text, found);
    return found;
  }

  #remember(secret: string): void {
    this.#remembered.delete(secret);
    this.#remembered.add(secret);
    const [oldest = ""] = this.#remembered;
    if (this.#remembered.size > MOST_REMEMBERED) this.#remembered.delete(oldest);
  }

  #readEnvironment(): void {
    if (performance.now() - this.#environmentReadAt < ENVIRONMENT_MS) return;
    for (const [name, value = ""] of Object.entries(process.env)) {
      const isSecret =
        this.#names.has(name.toLowerCase()) || (isSecretVariable(name) && !isFolderPath(value));
      const secrets = [
        ...(isSecret ? [value.trim()] : []),
        ...(/:\/\/|=/.test(value) ? findCredentials(value) : []),
      ];
      for (const secret of secrets)
        if (secret.length >= SHORTEST_ELSEWHERE) this.#known.add(secret);
    }
    this.#environmentReadAt = performance.now();
  }
}

/** A copy of a value in which these secrets have taken the place of their placeholders. */
export function unmask<Value>(value: Value, secrets: Iterable<string>): Value {
  const known = new Map(Array.from(secrets, (secret) => [placeholderFor(secret), secret]));
  const restore = (text: string): string => {
    const isJson = hasMasks(text) && decodeJsonText(text) !== text;
    return text.replace(PLACEHOLDERS, (mask) => {
      const secret = known.get(mask) ?? mask;
      return isJson ? escapeForJson(secret) : secret;
    });
  };
  return visit(value, false, () => false, restore) as Value;
}

/** A text as it is written between the quotation marks of JSON. */
export function escapeForJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

export function hasMasks(value: unknown): boolean {
  return JSON.stringify(value).includes("[masked:");
}

/** A key in base64 may begin with a slash too, but has no dot and seldom only lowercase letters. */
function isFolderPath(value: string): boolean {
  return isAbsolute(value) && (value.includes(".") || value === value.toLowerCase());
}

/** A secret as it is, inside JSON text, and inside a URL. */
function spell(secret: string): string[] {
  if (/^[\w.-]+$/.test(secret)) return [secret];
  return [secret, escapeForJson(secret), new URLSearchParams({ "": secret }).toString().slice(1)];
}

/** In one pass, so that no placeholder is itself searched. */
function replaceAll(
  text: string,
  secretsByForm: ReadonlyMap<string, string>,
  hide: (secret: string) => string,
): string {
  const forms = Array.from(secretsByForm.keys(), (form) => form.replace(/[^\w\s]/g, "\\$&"));
  return text.replace(new RegExp(forms.join("|"), "g"), (form) =>
    hide(secretsByForm.get(form) as string),
  );
}

/** A copy of a value with each text changed. Under a secret's name, a number counts as text too. */
function visit(
  value: unknown,
  isNamed: boolean,
  isName: (key: string) => boolean,
  change: (text: string, isNamed: boolean) => string,
): unknown {
  if (typeof value === "number" && isNamed) return change(String(value), true);
  if (typeof value === "string")
    return change(value, isNamed && value !== "" && !/^\[masked:\w+\]$/.test(value));
  // Headers and variables are also written as `[name, value]` and as `{ name, value }`.
  const namesSecret = (name: unknown): boolean =>
    typeof name === "string" && /^[\w.-]+$/.test(name) && isName(name);
  if (Array.isArray(value))
    return value.map((item, at) =>
      visit(
        item,
        isNamed || (at === 1 && value.length === 2 && namesSecret(value[0])),
        isName,
        change,
      ),
    );
  if (!isObject(value)) return value;
  const isPair = "value" in value && namesSecret(value.name ?? value.key);
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [
      // A key that is longer than a name may itself be a secret.
      key.length > 24 ? change(key, false) : key,
      visit(member, isNamed || isName(key) || (isPair && key === "value"), isName, change),
    ]),
  );
}
