/** Reads the parts of an ADK event's content. The keys inside arguments and results are left alone. */
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { readGeminiPart } from "@eea/recorder/internal";

type ContentPart = Required<ReturnType<typeof readGeminiPart>>;

export interface EventContent {
  /** Without the model's thoughts. */
  text: string;
  calls: ContentPart["call"][];
  results: ContentPart["result"][];
  /** The parts that this reader doesn't know. */
  unknown: JsonObject[];
  /** Whether there is anything but results and ADK's own calls. */
  hasContent: boolean;
  /** Whether the text is a structured answer that came as a call of ADK's made-up tool. */
  isStructuredAnswer: boolean;
}

/** Calls that ADK itself makes to ask the user for something. No model requested them. */
const FRAMEWORK_CALLS: ReadonlySet<unknown> = new Set([
  "adk_request_confirmation",
  "adk_request_credential",
]);
const STRUCTURED_ANSWER = "set_model_response";

/** The keys of Gemini's `Part` that hold no call and no result. */
const OTHER_KEY =
  /^(text|thought(_?signature)?|(inline|file)_?data|(video|part|speech)_?metadata|media_?(resolution|processing)|audio_?transcription)$/i;

export function readParts(given: unknown): EventContent {
  const parts: EventContent = {
    text: "",
    calls: [],
    results: [],
    unknown: [],
    hasContent: false,
    isStructuredAnswer: false,
  };
  for (const part of [given].flat().filter(isObject)) {
    const { call, result } = readGeminiPart(part);
    const name = (result ?? call)?.name;
    if (FRAMEWORK_CALLS.has(name)) continue;
    if (result) {
      if (name !== STRUCTURED_ANSWER) parts.results.push(result);
      continue;
    }
    parts.hasContent = true;
    if (!part.thought) parts.text += part.text ?? "";
    if (call === undefined) parts.unknown.push(...unknownIn(part));
    else if (name !== STRUCTURED_ANSWER) parts.calls.push(call);
    else Object.assign(parts, { text: JSON.stringify(call.args), isStructuredAnswer: true });
  }
  return parts;
}

function unknownIn(part: JsonObject): JsonObject[] {
  const keys = Object.keys(part).filter((key) => part[key] != null && !OTHER_KEY.test(key));
  return keys.length === 0 ? [] : [Object.fromEntries(keys.map((key) => [key, part[key]]))];
}
