import { groupDigits, plural } from "@eea/core/internal/text";
import { listTurns } from "@eea/report/internal";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { RunDetail, RunRow, SideBySide } from "../../api";
import { OutcomeMark } from "../parts/badges";
import { Drawn } from "../parts/drawn";
import { Page, Pending, Table } from "../parts/page";
import { StateTable } from "../parts/state-table";
import { shortId } from "../parts/words";
import { useApi } from "../requests";
import { isBlank, TurnView } from "../run/turn-view";
import { listUrl, runUrl, useParams, withParams } from "../urls";

const MOST_ROWS = 300;

export function SideBySidePage(): ReactNode {
  const { task, runs, view } = useParams();
  const query = useApi<SideBySide>(withParams("side-by-side", { task, runs }));
  if (query.data === undefined) return <Pending query={query} />;
  const { rows, total, summary, html } = query.data;
  const taskId = rows.every((row) => row.taskId === rows[0]?.taskId) ? rows[0]?.taskId : null;
  const title = taskId == null ? `${plural(rows.length, "run")} side by side` : `Task ${taskId}`;
  const tab = (name: string, own: string | undefined): ReactNode => (
    <Link
      className="button"
      replace
      href={withParams("/side-by-side", { task, runs, view: own })}
      aria-current={view === own}
    >
      {name}
    </Link>
  );
  return (
    <Page title={title} className="wide">
      <div className="heading">
        <h1>{title}</h1>
        <span className="quiet grow">
          {rows.length < total ? (
            <Link href={listUrl({ task })}>
              These are {rows.length} of its {groupDigits(total)} trials.
            </Link>
          ) : (
            taskId != null && summary
          )}
          {rows.some((row) => row.isBaseline) && " B is the baseline, and C the candidate."}
        </span>
        <nav className="pager" aria-label="Layout">
          {tab("Aligned calls", undefined)}
          {tab("Conversations", "conversations")}
        </nav>
      </div>
      <StateTable
        runs={rows.map(({ name, place, state }) => ({
          name: `Trial ${name}`,
          href: runUrl(place),
          state,
        }))}
      />
      {view === "conversations" ? <WholeRuns rows={rows} /> : <Drawn html={html} />}
    </Page>
  );
}

function WholeRuns({ rows }: Pick<SideBySide, "rows">): ReactNode {
  const style = { minWidth: `${rows.length * 250}px` };
  const links = rows.map((row) => (
    <Link key={row.place} href={runUrl(row.place)} className="heading">
      <OutcomeMark row={row} /> <b>Trial {row.name}</b>{" "}
      <span className="quiet line grow">
        {row.isBaseline ? "baseline" : (row.agent ?? shortId(row))}
      </span>
    </Link>
  ));
  return (
    <div className="card flush">
      <Table label="The runs" className="side-by-side" style={style} headings={links}>
        <tr>
          {rows.map((row) => (
            <WholeRun key={row.place} row={row} />
          ))}
        </tr>
      </Table>
    </div>
  );
}

function WholeRun({ row }: { row: RunRow }): ReactNode {
  const { data } = useApi<RunDetail>(`runs/${row.place}`);
  const turns = data ? [...listTurns(data.run).entries()].filter(([, turn]) => !isBlank(turn)) : [];
  return (
    <td className="whole">
      {turns.slice(0, MOST_ROWS).map(([at, turn]) => (
        <TurnView key={at} turn={turn} findings={data?.findings ?? []} />
      ))}
      {turns.length > MOST_ROWS && <Link href={runUrl(row.place)}>Read the rest</Link>}
    </td>
  );
}
