/** What an agent sees on the wire, through the wrapped fetch and through the proxy alike. */
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Secrets } from "../secrets/secrets";
import { maskRecording } from "./mask-replies";
import { ModelProxy } from "./model-proxy";
import { PROVIDERS } from "./providers";
import { listReplies } from "./replayer";
import { Tape } from "./tape";
import { intercepting } from "./wrap-fetch";

const STREAM = { "content-type": "text/event-stream" };
const delta = (content) =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content } }] })}\n\n`;

describe.each(["fetch", "proxy"])("through the %s", (way) => {
  /** Gives a function that begins a trial, with a tape and a way to ask the server. */
  async function serve(respond, ownKey) {
    const server = createServer((request, response) => respond(response, request));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const base = new URL(`http://127.0.0.1:${server.address().port}/v1`);
    const proxy = new ModelProxy(new Map([["OPENAI_BASE_URL", { url: base, ownKey }]]));
    onTestFinished(async () => {
      server.closeAllConnections();
      server.close();
      await proxy.close();
    });
    return async (replies = []) => {
      const tape = new Tape(
        { replies, isOffline: false },
        { hasTimedOut: false, skip: () => true },
        new Secrets(),
      );
      const address = Object.assign(await proxy.openAddress(), { tape });
      const url = way === "proxy" ? address.environment.OPENAI_BASE_URL : base.href;
      const post = (init) =>
        fetch(`${url}/chat/completions?key=hidden`, {
          method: "POST",
          body: '{"model":"m"}',
          ...init,
        });
      const ask = (init) =>
        intercepting(way === "fetch" ? { tape, hosts: [base.host] } : undefined, "agent", () =>
          post(init),
        );
      return { tape, ask, url };
    };
  }
  const replies = (tape, secrets = new Secrets()) =>
    listReplies(maskRecording({ ...tape.close(), timeoutMs: 1 }, secrets), secrets, 1);

  test("a stream passes as it comes, and no key or cookie is stored", async () => {
    let open: ServerResponse;
    const begin = await serve((response, { headers, url }) => {
      open = response.writeHead(200, {
        ...STREAM,
        "set-cookie": "id=cookie",
        "x-saw": `${headers.authorization} ${url}`,
      });
      response.write(delta("a"));
    });
    const { ask, tape } = await begin();
    const init = { headers: { authorization: "Bearer hidden" } };
    const response = await ask(init);
    expect(response.headers.get("x-saw")).toBe("Bearer hidden /v1/chat/completions?key=hidden");
    const reader = response.body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe(delta("a"));
    open.end("data: [DONE]\n\n");
    while (!(await reader.read()).done);
    expect(JSON.stringify(tape.close())).not.toMatch(/hidden|cookie/);
    expect(await (await (await begin(replies(tape))).ask(init)).text()).toBe(
      `${delta("a")}data: [DONE]\n\n`,
    );
  });

  test("a stream is replayed at the pace at which it came", async () => {
    const begin = await serve(async (response) => {
      response.writeHead(200, STREAM).write(delta("a"));
      await sleep(600);
      response.end(delta("b"));
    });
    const first = await begin();
    await (await first.ask()).text();
    const { ask, tape } = await begin(replies(first.tape));
    const reader = (await ask()).body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe(delta("a"));
    expect(await Promise.race([reader.read(), sleep(100, "waiting")])).toBe("waiting");
    expect(tape.close().exchanges).toMatchObject([{ body: delta("a"), end: "abandoned" }]);
    await reader.cancel().catch(() => {});
  });

  test("a stream is recorded as it comes, even if the agent reads it late", async () => {
    const body = `${delta("a")}data: [DONE]\n\n`;
    const { ask, tape } = await (await serve((it) => it.writeHead(200, STREAM).end(body)))();
    const response = await ask();
    await vi.waitFor(() => expect(tape.exchanges[0].body).toBe(body));
    expect(await response.text()).toBe(body);
  });

  test("a connection that broke after the last event breaks again", async () => {
    const begin = await serve((response) =>
      response
        .writeHead(200, STREAM)
        .write(`${delta("a")}data: [DONE]\n\n`, () => setTimeout(() => response.destroy(), 50)),
    );
    const first = await begin();
    await expect((await first.ask()).text()).rejects.toThrow("terminated");
    const { ask, tape } = await begin(replies(first.tape));
    await expect((await ask()).text()).rejects.toThrow("terminated");
    expect(tape.exchanges[0].isLive).toBe(false);
  });

  test("a stream that stayed open after its last event stays open again", async () => {
    const begin = await serve((it) => it.writeHead(200, STREAM).write("data: [DONE]\n\n"));
    const read = async ({ ask }, ms) => (await ask({ signal: AbortSignal.timeout(ms) })).text();
    const first = await begin();
    await expect(read(first, 1000)).rejects.toMatchObject({ name: "TimeoutError" });
    const again = await begin(replies(first.tape));
    await expect(read(again, 1200)).rejects.toMatchObject({ name: "TimeoutError" });
  });

  test("a compressed reply is given once, and then the request goes live", async () => {
    let count = 0;
    const begin = await serve((response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(`{"n":${++count}}`)),
    );
    const first = await begin();
    expect(await (await first.ask()).json()).toEqual({ n: 1 });
    const { ask } = await begin(replies(first.tape));
    expect([await (await ask()).json(), await (await ask()).json()]).toEqual([{ n: 1 }, { n: 2 }]);
  });

  test("a 429 arrives with its wait, and is not replayed", async () => {
    const begin = await serve((response) =>
      response.writeHead(429, { "retry-after": "7" }).end("Slow down"),
    );
    const { ask, tape } = await begin();
    const response = await ask();
    expect([response.status, response.headers.get("retry-after"), await response.text()]).toEqual([
      429,
      "7",
      "Slow down",
    ]);
    expect(replies(tape)).toEqual([]);
  });

  test.each([
    [
      "a cut stream",
      (response) =>
        response
          .writeHead(200, STREAM)
          .write(delta("a"), () => setTimeout(() => response.destroy(), 20)),
    ],
    ["a dropped connection", (response) => response.destroy()],
  ])("%s fails as it would without EEA, and is not replayed", async (_name, respond) => {
    const { ask, tape } = await (await serve(respond))();
    await expect(ask().then((response) => response.text())).rejects.toMatchObject({
      name: "TypeError",
    });
    expect(replies(tape)).toEqual([]);
  });

  test("an outage inside a stream is not replayed", async () => {
    const error = 'event: error\ndata: {"type":"error","error":{"type":"overloaded_error"}}\n\n';
    const { ask, tape } = await (
      await serve((response) => response.writeHead(200, STREAM).end(error))
    )();
    expect(await (await ask()).text()).toBe(error);
    expect(replies(tape)).toEqual([]);
  });

  test("a client's abort reaches the provider, and that request is never answered in a replay", async () => {
    const [closed, stop] = [vi.fn(), new AbortController()];
    let requests = 0;
    const begin = await serve((response) => {
      requests++;
      response.on("close", closed);
      stop.abort();
    });
    const first = await begin();
    await expect(first.ask({ signal: stop.signal })).rejects.toMatchObject({ name: "AbortError" });
    await vi.waitFor(() => expect(closed).toHaveBeenCalled());
    const { ask, tape } = await begin(replies(first.tape));
    await expect(ask({ signal: AbortSignal.timeout(100) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
    await sleep(10);
    expect([requests, tape.problem]).toEqual([1, undefined]);
  });

  test("a secret that a stream spells in pieces is masked, and put back", async () => {
    const secrets = new Secrets();
    secrets.add(["tiger-lily-4711"]);
    const body = `${["It is tiger-", "lily-", "4711."].map(delta).join("")}data: [DONE]\n\n`;
    const { ask, tape } = await (
      await serve((response) => response.writeHead(200, STREAM).end(body))
    )();
    await (await ask()).text();
    expect(JSON.stringify(maskRecording(tape.close(), secrets))).not.toMatch(/tiger|lily/);
    expect(replies(tape, secrets)).toMatchObject([{ body, masked: undefined }]);
  });

  if (way === "proxy")
    test("a URL that was only assumed gets no key that its provider didn't issue", async () => {
      const respond = vi.fn((response) => response.end("{}"));
      const begin = await serve(respond, PROVIDERS[0].ownKey);
      for (const headers of [{ authorization: "Bearer sk-of-a-gateway" }, {}]) {
        const { ask, tape, url } = await begin();
        expect((await ask({ headers })).status).toBe(400);
        expect((await fetch(`${url}/models`, { headers })).status).toBe(400);
        expect(tape.problem).toMatch(/^OPENAI_BASE_URL is not set/);
      }
      expect(respond).not.toHaveBeenCalled();
      const { ask } = await begin();
      expect((await ask({ headers: { authorization: "Bearer sk-proj-own" } })).status).toBe(200);
    });

  if (way === "proxy")
    test("another secret path leads nowhere", async () => {
      const respond = vi.fn();
      const { url } = await (await serve(respond))();
      const guessed = url.replace(/[\da-f-]{36}/, crypto.randomUUID());
      expect((await fetch(`${guessed}/models`)).status).toBe(404);
      expect(respond).not.toHaveBeenCalled();
    });
});
