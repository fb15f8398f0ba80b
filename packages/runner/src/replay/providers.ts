/** Where model providers are, and how their clients are told to go elsewhere. */

export interface Provider {
  /** The variables that clients read a base URL from, with the URL that each stands for when unset. */
  variables: Record<string, string | undefined>;
  /** What the keys that the provider issues look like. */
  ownKey?: RegExp;
  /** Where one of these is set, the provider's default must not be: Azure's client would send its key there. */
  unlessSet?: RegExp;
}

const GEMINI = "https://generativelanguage.googleapis.com";

export const PROVIDERS: readonly Provider[] = [
  {
    variables: { OPENAI_BASE_URL: "https://api.openai.com/v1", OPENAI_API_BASE: undefined },
    ownKey: /^sk-(proj-|.*T3BlbkFJ)/,
    unlessSet: /^AZURE_(OPENAI|API)_|^OPENAI_API_(TYPE|VERSION)$/,
  },
  { variables: { AZURE_OPENAI_ENDPOINT: undefined, AZURE_API_BASE: undefined } },
  {
    variables: {
      ANTHROPIC_BASE_URL: "https://api.anthropic.com",
      ANTHROPIC_API_BASE: undefined,
      ANTHROPIC_API_URL: undefined,
    },
    ownKey: /^sk-ant-/,
  },
  {
    variables: { GOOGLE_GEMINI_BASE_URL: GEMINI, GEMINI_API_BASE: `${GEMINI}/v1beta` },
    ownKey: /^(AIza|AQ\.|ya29\.)/,
    unlessSet: /^GOOGLE_GENAI_USE_VERTEXAI$/,
  },
];

const BASE_URL_VARIABLES: readonly string[] = PROVIDERS.flatMap(({ variables }) =>
  Object.keys(variables),
);

const KNOWN_HOSTS =
  /^(api\.(openai|anthropic|groq|deepseek)\.com|generativelanguage\.googleapis\.com|([\w-]+-)?aiplatform\.googleapis\.com|[\w-]+\.openai\.azure\.com|openrouter\.ai|api\.(mistral|x|fireworks)\.ai|api\.together\.xyz)$/;

/** Clients refuse to start without a key, though an offline run sends none. */
const KEY_VARIABLES = [
  "OPENAI_API_KEY",
  "ANTHROPIC_API_KEY",
  "GEMINI_API_KEY",
  "GOOGLE_GENERATIVE_AI_API_KEY",
];
const NO_KEY = "eea-offline-without-a-key";

/** @param hosts The config's own. One without a port stands for all, unless it is this machine. */
export function isProvider(url: URL, hosts: readonly string[]): boolean {
  const namesHost = (name: string): boolean =>
    name === url.host || (name === url.hostname && !isLoopback(url));
  return (
    KNOWN_HOSTS.test(url.host) ||
    hosts.some(namesHost) ||
    BASE_URL_VARIABLES.some((name) => parseUrl(process.env[name])?.host === url.host)
  );
}

/** A local server often has another port each time that it is started, so it goes by the variable that names it. */
export function nameHost(url: URL): string {
  if (!isLoopback(url)) return url.host;
  return (
    BASE_URL_VARIABLES.find((name) => parseUrl(process.env[name])?.host === url.host) ?? "localhost"
  );
}

function isLoopback({ hostname }: URL): boolean {
  return ["127.0.0.1", "localhost", "[::1]"].includes(hostname);
}

export function parseUrl(text = ""): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

/** Sets a placeholder for each key that is missing. Gives a function that takes them away again. */
export function setPlaceholderKeys(): () => void {
  const missing = KEY_VARIABLES.filter((name) => !process.env[name]);
  for (const name of missing) process.env[name] = NO_KEY;
  return () => {
    for (const name of missing) if (process.env[name] === NO_KEY) delete process.env[name];
  };
}
