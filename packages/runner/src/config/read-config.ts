import { existsSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { InputError, toMessage } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { parseYaml, readText } from "@eea/traces/internal";
import { configsIn } from "./configs-in";

/** A config's file in a folder, or the path itself if it is a file. */
export function findConfig(path = "."): string {
  if (!existsSync(path)) throw noConfig(`${path}: no such file or folder.`);
  if (!statSync(path).isDirectory()) return path;
  const [name, other] = configsIn(path);
  if (name === undefined) throw noConfig(`There is no eea.config.mjs in ${resolve(path)}.`);
  if (other === undefined) return join(path, name);
  throw new InputError(
    "several_configs",
    `${resolve(path)} has both ${name} and ${other}. Name one, or remove the other.`,
  );
}

/** What a config's file holds, unchecked, and its text. */
export async function readConfig(path: string): Promise<{ config: unknown; text: string }> {
  const text = await readText(path);
  if (/^\.(json|ya?ml)$/i.test(extname(path))) return { config: parseYaml(text, path).value, text };
  if (!/^\.[cm]?[jt]s$/i.test(extname(path)))
    throw noConfig(`${path} is no config, which ends in .mjs, .js, .ts, .json or .yaml.`);
  const exported = await importModule(path).catch((cause) => {
    const message = `${path} can't be loaded: ${toMessage(cause)}`;
    throw new InputError("invalid_config", message, { cause });
  });
  if (isObject(exported) && "default" in exported) return { config: await exported.default, text };
  // A CommonJS file that is transpiled gives its exports bare.
  if (isObject(exported) && /\bmodule\.exports\b/.test(text)) return { config: exported, text };
  throw new InputError("invalid_config", `${path} needs \`export default { dataset, agent }\`.`);
}

/** `import()` that takes TypeScript too, on any version of Node. */
export async function importModule(path: string): Promise<unknown> {
  const { createJiti } = await import("jiti");
  return createJiti(resolve(path), { interopDefault: false }).import(resolve(path));
}

function noConfig(message: string): InputError {
  return new InputError("no_config", message);
}
