import { amount, percent } from "@eea/report/internal";
import type { ReactNode } from "react";
import type { ResultRow } from "../../api";
import { Page, Pending, Table } from "../parts/page";
import { dateTime } from "../parts/words";
import { useApi } from "../requests";

/** The address of the viewer itself, whichever result is open. */
const ROOT = `/${location.pathname.split("/")[1]}`;
const HEADINGS = ["When", "Verdict", "Pass rate", "Cost", "Commit"];

export function ResultsPage(): ReactNode {
  const query = useApi<ResultRow[]>("results");
  if (query.data === undefined) return <Pending query={query} />;
  const mostCost = Math.max(...query.data.map(({ cost }) => cost ?? 0));
  return (
    <Page title="Experiments">
      <div>
        <h1>Experiments</h1>
        <p className="quiet">The project's results, the newest first. Times are in UTC.</p>
      </div>
      <div className="card flush">
        <Table label="Experiments" className="results" headings={HEADINGS}>
          {query.data.map(({ name, time, commit, verdict, tone, detail, passRate, cost }) => (
            <tr key={name}>
              <td>
                <a href={`${ROOT}/in/${encodeURIComponent(name)}/`}>{dateTime(time)}</a>
                {!/^\d{4}-/.test(name) && <span className="quiet line">{name}</span>}
              </td>
              <td>
                <span className={`badge ${tone === "quiet" ? "none" : tone}`}>{verdict}</span>{" "}
                <span className="quiet reason">{detail}</span>
              </td>
              <Measure value={passRate} most={1} format={percent} />
              <Measure value={cost} most={mostCost || 1} format={amount} />
              <td>
                <code title={commit ?? undefined}>{commit?.slice(0, 8) ?? "–"}</code>
              </td>
            </tr>
          ))}
        </Table>
      </div>
    </Page>
  );
}

type MeasureProps = { value: number | null; most: number; format(value: number): string };

function Measure({ value, most, format }: MeasureProps): ReactNode {
  if (value === null) return <td>–</td>;
  return (
    <td>
      {format(value)}
      <div className="track">
        <i style={{ width: `${(100 * value) / most}%` }} />
      </div>
    </td>
  );
}
