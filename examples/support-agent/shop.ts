import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Environment } from "@eea/runner";
import Database from "libsql";

/** A path is plain JSON, so an agent in any language can open the shop. */
export interface Shop {
  database: string;
}

export function query(
  { database }: Shop,
  sql: string,
  ...values: string[]
): Record<string, unknown>[] {
  const connection = new Database(database);
  try {
    return connection.prepare(sql).all(values) as Record<string, unknown>[];
  } finally {
    connection.close();
  }
}

/** Each trial gets a SQLite database of its own. */
export const shop: Environment<Shop> = {
  setup() {
    const fresh = { database: join(mkdtempSync(join(tmpdir(), "shop-")), "shop.db") };
    query(fresh, "CREATE TABLE orders (id TEXT PRIMARY KEY, status TEXT, days INTEGER)");
    query(
      fresh,
      "INSERT INTO orders VALUES ('101', 'packing', NULL), ('102', 'delivered', 3), ('103', 'delivered', 45)",
    );
    return fresh;
  },
  // Rows go under their ids, so that a task can name the one that must change.
  state: (own) => ({
    orders: Object.fromEntries(
      query(own, "SELECT * FROM orders").map(({ id, ...row }) => [id, row]),
    ),
  }),
  teardown: ({ database }) => rmSync(dirname(database), { recursive: true }),
};
