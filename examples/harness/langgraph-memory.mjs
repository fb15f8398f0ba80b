/**
 * A LangGraph store as the harness's memory backend.
 *
 *     eea harness run --memory examples/harness/langgraph-memory.mjs --levels L1
 *
 * Any `BaseStore` fits. Each backend keeps to a namespace of its own, so one shared store would do.
 */
import { basename } from "node:path";
import { InMemoryStore } from "@langchain/langgraph";

const DIMENSIONS = 2048;

/** Hashed words stand in for an embedding model, so that this runs with no key. */
function embed(text) {
  const vector = new Array(DIMENSIONS).fill(0);
  for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []) {
    const hash = [...word].reduce((sum, c) => (sum * 31 + c.codePointAt(0)) % 1_000_003, 0);
    vector[hash % DIMENSIONS] = 1;
  }
  return vector;
}

const embeddings = {
  embedQuery: async (text) => embed(text),
  embedDocuments: async (texts) => texts.map(embed),
};

/** @type {import("@eea/harness").MemoryFactory} */
export default function langgraphMemory({ folder }) {
  const store = new InMemoryStore({ index: { dims: DIMENSIONS, embeddings, fields: ["text"] } });
  const namespace = [basename(folder)];
  return {
    // The store uses the text as an object's key, and would fail on "__proto__" without the space.
    put: (item) => store.put(namespace, item.key, { item, text: `${item.content} ` }),
    get: async (key) => (await store.get(namespace, key))?.value.item ?? null,
    delete: (key) => store.delete(namespace, key),
    async search(query, { limit }) {
      const found = await store.search(namespace, { query, limit });
      return found.filter(({ score }) => score > 0).map(({ value }) => value.item);
    },
    async list({ cursor = "0", limit }) {
      const offset = Number(cursor);
      const found = await store.search(namespace, { offset, limit: limit + 1 });
      const items = found.slice(0, limit).map(({ value }) => value.item);
      return { items, cursor: found.length > limit ? String(offset + limit) : null };
    },
  };
}
