// Figures of the report in DuckDB SQL, on one thread: three entropies, or most of the report.
//
//     node duckdb.mjs small|events|transcripts entropies|report FILE
import { DuckDBInstance } from "@duckdb/node-api";

const [workload, query, path] = process.argv.slice(2);
const isReport = query === "report";
const only = (sql) => (isReport ? sql : "");

const entropyOfList = (weights) =>
  `log2(list_sum(${weights})) - list_sum([w * log2(w) FOR w IN ${weights}]) / list_sum(${weights})`;
const beliefs = (column) => entropyOfList(`[${[..."ABCD"].map((key) => `${column}.${key}`)}]`);
const OUTCOME = "task_id: 'VARCHAR', success: 'BOOLEAN', cost: 'DOUBLE',";
const WEIGHTS = "'STRUCT(A DOUBLE, B DOUBLE, C DOUBLE, D DOUBLE)'";

/** For each workload: the columns to read, a run's names as lists, and what else the report needs. */
const SHAPES = {
  small: {
    columns: `${only(`${OUTCOME} before: ${WEIGHTS}, after: ${WEIGHTS},`)} trajectory: 'VARCHAR[]'`,
    actions: "trajectory",
    tools: "[]::VARCHAR[]",
    more: `success, cost, (${beliefs("before")}) - (${beliefs("after")}) AS gain, 0 AS errors, []::VARCHAR[] AS calls`,
  },
  events: {
    columns: `${only(OUTCOME)} events: 'STRUCT(kind VARCHAR, name VARCHAR${only(", args JSON, error VARCHAR")})[]'`,
    actions: "[e.name FOR e IN events]",
    tools: "[e.name FOR e IN events IF e.kind = 'tool']",
    more: "success, cost, 0 AS gain, len([1 FOR e IN events IF e.error IS NOT NULL]) AS errors, [e.name || e.args FOR e IN events] AS calls",
  },
  transcripts: {
    columns: `${only("task_id: 'VARCHAR', reward: 'DOUBLE',")} traj: 'STRUCT(role VARCHAR, ${only("content VARCHAR,")} tool_calls STRUCT(function STRUCT(name VARCHAR${only(", arguments VARCHAR")}))[])[]'`,
    actions:
      "flatten([list_prepend('llm', [c.function.name FOR c IN coalesce(m.tool_calls, [])]) FOR m IN traj IF m.role = 'assistant'])",
    tools: "flatten([[c.function.name FOR c IN coalesce(m.tool_calls, [])] FOR m IN traj])",
    more: `reward > 0.999 AS success, 0 AS cost, 0 AS gain,
      len([1 FOR m IN traj IF m.role = 'tool' AND starts_with(m.content, 'Error')]) AS errors,
      flatten([[c.function.name || json(c.function.arguments) FOR c IN coalesce(m.tool_calls, [])] FOR m IN traj]) AS calls`,
  },
};
const { columns, actions, tools, more } = SHAPES[workload];

const ENTROPY = "coalesce(log2(sum(n)) - sum(n * log2(n)) / sum(n), 0)";
const PATH = "hash(array_to_string(actions, chr(31)))";
const entropyQuery = (symbol) => `(
  SELECT ${ENTROPY} FROM (SELECT count(*) AS n FROM (SELECT ${symbol} AS symbol FROM runs) GROUP BY symbol))`;

/** Each is named by its path in the report's JSON, against which the benchmark checks it. */
const REPORT = `,
  (SELECT count(*) FROM runs)::DOUBLE AS runs,
  (SELECT avg(success::INT) FROM runs) AS success_rate,
  (SELECT avg(cost) FROM runs) AS mean_cost,
  (SELECT avg(gain) FROM runs) AS information_gain,
  (SELECT sum(errors) FROM runs)::DOUBLE AS tool_errors,
  (SELECT sum(len(calls) - list_unique(calls)) FROM runs)::DOUBLE AS repeated_calls,
  (SELECT count(*) FROM tasks)::DOUBLE AS tasks,
  (SELECT count(*) FROM tasks WHERE c > 0 AND c < n)::DOUBLE AS flaky_tasks,
  (SELECT avg(c / n) FROM tasks) AS "pass_hat_k.1",
  (SELECT avg(h) FROM (
     SELECT ${ENTROPY} AS h FROM (SELECT task_id, count(*) AS n FROM runs GROUP BY task_id, ${PATH})
     GROUP BY task_id HAVING sum(n) > 1)) AS "within_task.trajectory_entropy",
  (SELECT sum(h * total) / sum(total) FROM (
     SELECT ${ENTROPY} AS h, sum(n) AS total FROM (
       SELECT a, b, count(*) AS n FROM (SELECT unnest(actions[:-2]) AS a, unnest(actions[2:]) AS b FROM runs)
       GROUP BY a, b)
     GROUP BY a)) AS transition_entropy`;

const connection = await (await DuckDBInstance.create(":memory:", { threads: "1" })).connect();
const result = await connection.runAndReadAll(
  // Without the last two options, DuckDB samples the file for a schema that it has been given.
  `WITH runs AS MATERIALIZED (
     SELECT ${actions} AS actions, ${tools} AS tools ${only(`, task_id, ${more}`)}
     FROM read_json($1, format = 'newline_delimited', columns = {${columns}}, records = true, auto_detect = false))
   ${only(", tasks AS (SELECT count(*) AS n, sum(success::INT) AS c FROM runs GROUP BY task_id)")}
   SELECT ${entropyQuery("unnest(actions)")} AS action_entropy,
          ${entropyQuery("unnest(tools)")} AS tool_entropy,
          ${entropyQuery(PATH)} AS trajectory_entropy
          ${only(REPORT)}`,
  [path],
);
console.log(JSON.stringify(result.getRowObjects()[0]));
