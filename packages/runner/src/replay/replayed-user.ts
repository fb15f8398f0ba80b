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
      const response = await interception.tape.answer(
        { by: "user", address: id, body },
        async () => {
          const { value, ...rest } = await user.generate(request);
          live = rest;
          return Response.json({ value });
        },
        request.signal,
      );
      if (!response.ok) throw new Error(await response.text());
      const { value } = (await response.json()) as { value: unknown };
      return { value: request.schema.parse(value), ...(live ?? { cached: true }) };
    },
  };
}
