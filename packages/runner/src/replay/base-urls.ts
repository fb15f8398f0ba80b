/** Which of a process's variables lead it to a provider. */
import { readFileSync } from "node:fs";
import { InputError } from "@eea/core/internal/errors";
import { listEnvFiles } from "@eea/runtime";
import { isProvider, PROVIDERS, parseUrl } from "./providers";

export interface BaseUrl {
  url: URL;
  /**
   * Present if the variable was unset, so that the URL is only the provider's default. The agent may have
   * meant a host from its own settings, so only a request with one of the provider's keys may go there.
   */
  ownKey?: RegExp;
}

/**
 * Gives each variable that is to lead to EEA, with the URL that the agent would have used.
 *
 * @param modules The agent's own source files.
 * @throws An error if the agent may take an unset variable from elsewhere, since setting it would send
 *   its requests and its key to another host than it meant.
 */
export function findBaseUrls(
  hosts: readonly string[],
  cwd: string,
  modules: readonly string[],
): Map<string, BaseUrl> {
  const { env } = process;
  const urls = new Map<string, BaseUrl>();
  const add = (name: string, url: URL | undefined, ownKey?: RegExp): unknown =>
    url && urls.set(name, { url, ownKey });
  for (const [name, value] of Object.entries(env)) {
    const url = /_(URL|BASE|ENDPOINT)$/.test(name) ? parseUrl(value) : undefined;
    if (
      url &&
      hosts.some((host) => [url.host, url.hostname].includes(host)) &&
      isProvider(url, hosts)
    )
      add(name, url);
  }
  const sources = [...listEnvFiles(cwd, modules), ...modules].map(
    (path) => [path, readFileSync(path, "utf8").replace(/^\s*(#|\/\/).*/gm, "")] as const,
  );
  for (const { variables, ownKey, unlessSet } of PROVIDERS) {
    const names = Object.keys(variables);
    for (const name of names) add(name, parseUrl(env[name]));
    if (names.some((name) => env[name])) continue;
    const defaults = Object.entries(variables).filter(([, url]) => url);
    const isSetIn = (text: string): boolean =>
      text.split(/\W+/).some((word) => unlessSet?.test(word));
    if (
      defaults.length === 0 ||
      (unlessSet &&
        [
          Object.keys(env)
            .filter((it) => env[it])
            .join(),
          ...sources.map(([, text]) => text),
        ].some(isSetIn))
    )
      continue;
    for (const [path, text] of sources) {
      const name = names.find((it) => text.includes(it));
      if (name === undefined) continue;
      const message = `${path} names ${name}, which is not set here, so replay can't tell where the agent's requests should go. Set ${name} in the environment of eea.`;
      throw new InputError("invalid_config", message);
    }
    for (const [name, url] of defaults) add(name, parseUrl(url), ownKey);
  }
  return urls;
}
