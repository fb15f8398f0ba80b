import { expect, test } from "vitest";
import { Secrets } from "../secrets/secrets";
import { maskRecording, restoreKnown } from "./mask-replies";

const PIECES = ["It is tiger-", "lily-", "4711."];
const events = (toEvent, end = "\n\n") =>
  PIECES.map((text) => `data: ${JSON.stringify(toEvent(text))}${end}`).join("");
const DONE = "data: [DONE]\n\n";

function maskAndRestore(api, body) {
  const secrets = new Secrets();
  secrets.add(["tiger-lily-4711"]);
  const exchanges = [{ api, body, request: { model: 0 } }];
  const [stored] = maskRecording({ parts: ["m"], exchanges }, secrets).exchanges;
  return { stored, restored: restoreKnown(stored, secrets) };
}

test.each([
  [
    "an unfinished stream",
    "responses",
    events((delta) => ({ type: "response.output_text.delta", delta })),
  ],
  [
    "a second choice",
    "chat",
    events((content) => ({ choices: [{ index: 1, delta: { content } }] })) + DONE,
  ],
  [
    "a stream with lines that are no events",
    "gemini",
    `: ping\r\n${events((text) => ({ candidates: [{ content: { parts: [{ text }] } }] }), "\r\n\r\n")}{"error": {"code": 503}}`,
  ],
])("a secret in %s is masked, and the reply is put back as it came", (_, api, body) => {
  const { stored, restored } = maskAndRestore(api, body);
  expect(stored.body).not.toMatch(/tiger|lily/);
  expect(restored).toMatchObject({ body, masked: undefined });
});

test("the tokens that spell a secret are not stored, so such a reply is not replayed", () => {
  const body = events((token) => {
    const logprobs = { content: [{ token, logprob: -1, bytes: [...Buffer.from(token)] }] };
    return { choices: [{ index: 0, delta: { content: token }, logprobs }] };
  });
  const { stored, restored } = maskAndRestore("chat", body + DONE);
  expect(stored.body).not.toMatch(/lily|108,105/);
  expect(restored.masked).toBeDefined();
});

test("the tokens of a reply without a secret are stored as they are", () => {
  const logprobs = { content: [{ token: "20270104", logprob: -1 }] };
  const body = JSON.stringify({ choices: [{ message: { content: "20270104" }, logprobs }] });
  expect(maskAndRestore("chat", body).stored.body).toBe(body);
});
