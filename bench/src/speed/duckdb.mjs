// Action, tool and trajectory entropy in DuckDB SQL, on one thread. It computes nothing else.
import { DuckDBInstance } from "@duckdb/node-api";

const [workload, path] = process.argv.slice(2);

/** For each workload: the columns to read, and a run's names as SQL lists. */
const SHAPES = {
  small: { columns: "{trajectory: 'VARCHAR[]'}", actions: "trajectory", tools: "[]::VARCHAR[]" },
  events: {
    columns: "{events: 'STRUCT(kind VARCHAR, name VARCHAR)[]'}",
    actions: "[e.name FOR e IN events]",
    tools: "[e.name FOR e IN events IF e.kind = 'tool']",
  },
  transcripts: {
    columns: "{traj: 'STRUCT(role VARCHAR, tool_calls STRUCT(function STRUCT(name VARCHAR))[])[]'}",
    actions:
      "flatten([list_prepend('llm', [c.function.name FOR c IN coalesce(m.tool_calls, [])]) FOR m IN traj IF m.role = 'assistant'])",
    tools: "flatten([[c.function.name FOR c IN coalesce(m.tool_calls, [])] FOR m IN traj])",
  },
};
const { columns, actions, tools } = SHAPES[workload];

const entropyOf = (symbol) => `(
  SELECT coalesce(log2(sum(n)) - sum(n * log2(n)) / sum(n), 0)
  FROM (SELECT count(*) AS n FROM (SELECT ${symbol} AS symbol FROM runs) GROUP BY symbol))`;

const connection = await (await DuckDBInstance.create(":memory:", { threads: "1" })).connect();
const result = await connection.runAndReadAll(
  `WITH runs AS MATERIALIZED (
     SELECT ${actions} AS actions, ${tools} AS tools
     FROM read_json($1, format = 'newline_delimited', columns = ${columns}))
   SELECT ${entropyOf("unnest(actions)")} AS action_entropy,
          ${entropyOf("unnest(tools)")} AS tool_entropy,
          ${entropyOf("hash(array_to_string(actions, chr(31)))")} AS trajectory_entropy`,
  [path],
);
console.log(JSON.stringify(result.getRowObjects()[0]));
