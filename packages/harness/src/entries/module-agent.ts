/** Serves the handlers that a user's module exports, by name or as its default export. */
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { defineAgent } from "../agents/protocol/define-agent";
import type { AgentHandlers } from "../agents/protocol/handlers";

const METHODS = ["learn", "answer", "act", "reflect"] as const;

const [path = ""] = process.argv.slice(2);
const exported: AgentHandlers & { default?: AgentHandlers } = /\.[cm]?ts$/.test(path)
  ? await (await import("jiti")).createJiti(path, { fsCache: false }).import(path)
  : await import(pathToFileURL(path).href);
// Node finds only some of a CommonJS module's names, but its default export has them all.
const handlers = [exported.default, exported].find((one) =>
  METHODS.some((method) => typeof one?.[method] === "function"),
);
if (handlers === undefined) {
  console.error(
    `Error: ${basename(path)} exports none of ${METHODS.join(", ")}. Is it a program? Name its interpreter first, such as node.`,
  );
  process.exit(1);
}
defineAgent(handlers);
