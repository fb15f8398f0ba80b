/** How the requests of code in this process reach their trial's tape. */
import { AsyncLocalStorage } from "node:async_hooks";
import { readApiKey } from "./api-key";
import { isModelPath, readProviderRequest } from "./provider-request";
import { isProvider, parseUrl } from "./providers";
import type { Speaker } from "./recording";
import { fromResponse, refuse, type Send, toResponse } from "./reply";
import { SenderWatch } from "./sender-watch";
import type { Tape } from "./tape";

/** A trial's tape, with the hosts that the config adds to the providers'. */
export interface Interception {
  tape: Tape;
  hosts: readonly string[];
  sender?: SenderWatch;
}

interface Wrapping {
  /** Loads a config. What that leaves running, such as a limiter's timer, belongs to no trial. */
  load<Result>(work: () => Result): Result;
  /** Takes the config's own hosts, once they are known. */
  hosts: string[];
  undo(): void;
}

/** Code that is no part of a trial's conversation, such as a config's module or an environment's `setup`. */
interface Untaped {
  tape?: undefined;
  hosts: readonly string[];
  isOffline?: boolean;
  /** Whether it was started while a config loaded. */
  isFromLoad?: boolean;
}

type Context = (Interception & { by: Speaker }) | Untaped;

const current = new AsyncLocalStorage<Context | undefined>();
let wrapper: typeof fetch | undefined;

/** Some clients keep the `fetch` that they find when they are made, so this comes before a config loads. */
export function wrapFetch(isOffline = false): Wrapping {
  const original = globalThis.fetch;
  const hosts: string[] = [];
  const wrapped = original === wrapper ? undefined : intercept(original);
  if (wrapped) wrapper = globalThis.fetch = wrapped;
  return {
    load: (work) => current.run({ hosts, isOffline, isFromLoad: true }, work),
    hosts,
    undo() {
      if (globalThis.fetch === wrapped) globalThis.fetch = original;
    },
  };
}

function intercept(original: typeof fetch): typeof fetch {
  return (input, init) => {
    const trial = current.getStore();
    const url = trial && parseUrl(input instanceof Request ? input.url : String(input));
    if (!trial || !url || !isProvider(url, trial.hosts)) return original(input, init);
    return current.run(undefined, async () => {
      const given = input instanceof Request ? input : undefined;
      const signal = init?.signal ?? given?.signal;
      const isModel = isModelPath(init?.method ?? given?.method ?? "GET", url);
      if (trial.tape === undefined) {
        const isStray = isModel && trial.isFromLoad && SenderWatch.noteStray();
        const isBarred = trial.isOffline && (isModel || isProviderApi(url));
        if (!isStray && !isBarred) return original(input, init);
        const cause = isStray ? "belongs to no trial" : "is never recorded and the run is offline";
        return toResponse(refuse(`This request ${cause}, so it was not sent.`));
      }
      const isText = typeof init?.body === "string";
      // A body that is a stream can be read only once.
      const bytes = isModel && !isText ? await new Request(input, init).arrayBuffer() : undefined;
      const send = (signal?: AbortSignal): Promise<Response> =>
        original(input, { ...init, ...(bytes && { body: bytes }), signal });
      const relay: Send = (signal) => send(signal).then(fromResponse);
      const text = bytes ? Buffer.from(bytes).toString() : String(init?.body);
      const headers = new Headers(init?.headers ?? given?.headers);
      trial.tape.noteApiKey(readApiKey(url, headers).key);
      const onReply = isModel ? trial.sender?.noteRequest(text) : undefined;
      const request = isModel ? readProviderRequest(trial.by, url, headers, text) : undefined;
      if (request)
        return toResponse(await trial.tape.answer(request, relay, signal).finally(onReply));
      // A server on this machine, or a gateway, may well serve the agent's tools too.
      return isProviderApi(url) && trial.tape.isOffline
        ? toResponse(trial.tape.refuseOffline(`A request for ${url.pathname} is never recorded`))
        : send(signal);
    });
  };
}

function isProviderApi({ pathname }: URL): boolean {
  return /\/v\d\w*\/(responses|conversations|threads|files|vector_stores|models|images|audio|cachedContents)\b/.test(
    pathname,
  );
}

/** Runs code that may reach a provider only through a tape. */
export function offline<Result>(hosts: readonly string[], work: () => Result): Result {
  return current.run({ hosts, isOffline: true }, work);
}

/** Runs code whose requests to providers go through a tape, if there is one. */
export function intercepting<Result>(
  interception: Interception | undefined,
  by: Speaker,
  work: () => Result,
): Result {
  if (interception === undefined) return work();
  wrapFetch();
  return current.run({ ...interception, by }, work);
}
