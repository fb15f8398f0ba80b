/** Which environment variables a run was made with, since they can change an agent as its code can. */
import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { withoutDigests } from "@eea/core/internal/text";
import { digestJson, listEnvFiles } from "@eea/runtime";
import { describeProgram, type Suite } from "../config/load-suite";
import { isSecretVariable } from "../secrets/patterns";

/** The digest of each variable's value, by its name. */
export type Variables = Record<string, string>;

const MODEL_SETTING =
  /(^|_)(MODEL|LLM|DEPLOYMENT|PROVIDER|PROMPT|TEMPERATURE|EFFORT)(_(NAME|ID|VERSION|FILE))?$/;
/** A framework may read one of these without the project's code naming it. */
const MODEL_NAME = /(^|_)MODEL(_NAME|_ID)?$/;

const MACHINE_SETTING =
  /^(USER|PWD|SHELL|LANG|TERM|CI|TMP|TEMP)$|(PATH|DIR|HOME|HOST|HOSTNAME)$|(^|_)(URL|URI|DSN|BASE|ENDPOINT|PORT|PROXY|WORKER_ID)$|(^|_)(DEBUG|VERBOSE|LOG|COLOR)(_|$)/;

/** The variables that the project's code names, and those that name a model. Secrets may be rotated, so they are left out. */
export function readVariables({ folder, modules, agents, secrets }: Suite): Variables {
  const read = (path: string): string => readFileSync(path, "latin1");
  const sources = [...modules.map(read), ...Array.from(agents.values(), describeProgram)];
  const named = new Set(sources.flatMap((text) => text.match(/\b[A-Z][A-Z\d_]+\b/g) ?? []));
  const files = listEnvFiles(folder, modules).map((path) => parseEnv(read(path)));
  const all = new Map<string, Set<string>>();
  for (const [name, value] of [process.env, ...files].flatMap(Object.entries))
    if (value && (named.has(name) || MODEL_NAME.test(name)) && !isSecretVariable(name))
      all.set(name, new Set(all.get(name)).add(withoutDigests(secrets.mask(value))));
  return Object.fromEntries(Array.from(all, ([name, values]) => [name, digestJson([...values])]));
}

export function listChangedVariables(before: Variables, now: Variables): string[] {
  return Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
}

/** Whether a variable's name shows that it chooses the model or what that is told, unlike `DEBUG`. */
export function isModelSetting(name: string): boolean {
  return MODEL_SETTING.test(name);
}

/** Whether a variable's name shows that it says where things are or what is logged, which machines may differ in. */
export function isMachineSetting(name: string): boolean {
  return MACHINE_SETTING.test(name);
}
