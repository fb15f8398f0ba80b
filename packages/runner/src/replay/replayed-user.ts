import type { Model, Usage } from "@eea/core";
import type { SimulatedUser } from "../config/eval-config";
import { type Interception, intercepting } from "./wrap-fetch";

/** A simulated user whose replies go on the trial's tape. A `Model` need not use HTTP, so it is wrapped whole. */
export function replayedUser(
  user: Model | SimulatedUser,
  interception: Interception,
): Model | SimulatedUser {
  if (typeof user === "function")
    return (context) => intercepting(interception, "user", () => user(context));
  const { id, settings } = user;
  return {
    id,
    settings,
    async generate(request) {
      const { system, prompt } = request;
      const body = { model: id, settings: { ...settings, baseUrl: undefined }, system, prompt };
      let live: { usage?: Usage; cached?: boolean } | undefined;
      const reply = await interception.tape.answer(
        { by: "user", address: id, apiKey: [id], body },
        async () => {
          const { value, ...rest } = await user.generate(request);
          live = rest;
          return { status: 200, headers: {}, body: JSON.stringify({ value }) };
        },
        request.signal,
      );
      if (reply.status !== 200) throw new Error(String(reply.body));
      const { value } = JSON.parse(String(reply.body));
      return { value: request.schema.parse(value), ...(live ?? { cached: true }) };
    },
  };
}
