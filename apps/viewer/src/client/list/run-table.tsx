import { groupDigits } from "@eea/core/internal/text";
import { amount, duration } from "@eea/report/internal";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Overview, RunMeasure, RunRow } from "../../api";
import { OutcomeMark, Reasons } from "../parts/badges";
import { dateTime, describeIdentity, shortId } from "../parts/words";
import { useApi } from "../requests";
import { listUrl, type Params, runUrl } from "../urls";

export const MEASURES: Record<RunMeasure, { name: string; format(value: number): string }> = {
  started: { name: "Started", format: dateTime },
  calls: { name: "Calls", format: groupDigits },
  errors: { name: "Errors", format: groupDigits },
  tokens: { name: "Tokens", format: groupDigits },
  cost: { name: "Cost", format: amount },
  latency: { name: "Time", format: duration },
};

interface RunTableProps {
  rows: readonly RunRow[];
  params: Params;
  /** With it, rows can be picked and columns sorted. */
  picking?: { picked: readonly number[]; toggle(place: number): void };
}

export function RunTable({ rows, params, picking }: RunTableProps): ReactNode {
  const columns = useApi<Overview>("overview").data?.measures ?? [];
  const classify = (measure: RunMeasure): string =>
    `number ${measure} ${params.sort === measure ? "" : "optional"}`;
  const heading = (measure: RunMeasure): ReactNode => {
    const isSorted = params.sort === measure;
    const order = isSorted ? (params.reverse ? "ascending" : "descending") : undefined;
    const href = listUrl({
      ...params,
      page: undefined,
      sort: measure,
      reverse: order === "descending" ? "yes" : undefined,
    });
    const { name } = MEASURES[measure];
    return (
      <th key={measure} scope="col" className={classify(measure)} aria-sort={order}>
        {picking ? <Link href={href}>{name}</Link> : name}
      </th>
    );
  };
  return (
    <table className="runs">
      <thead>
        <tr>
          {picking && (
            <th scope="col" className="slim">
              <span className="unseen">Pick</span>
            </th>
          )}
          <th scope="col" className="slim">
            <span className="unseen">Outcome</span>
          </th>
          <th scope="col">Run</th>
          {columns.map(heading)}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.place} data-place={row.place}>
            {picking && (
              <td>
                <input
                  type="checkbox"
                  aria-label={`Pick ${shortId(row)}`}
                  checked={picking.picked.includes(row.place)}
                  onChange={() => picking.toggle(row.place)}
                />
              </td>
            )}
            <td>
              <OutcomeMark row={row} />
            </td>
            <td>
              <Summary row={row} params={params} />
            </td>
            {columns.map((measure) => (
              <td key={measure} className={`${classify(measure)} ${row[measure] ? "" : "quiet"}`}>
                {row[measure] === null ? "–" : MEASURES[measure].format(row[measure])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Summary({ row, params }: { row: RunRow; params: Params }): ReactNode {
  const { preview, match, entry, label } = row;
  const isInPreview = match !== undefined && preview.startsWith(match.join(""));
  const marked = match && (
    <>
      {match[0]}
      <mark>{match[1]}</mark>
      {match[2]}
    </>
  );
  return (
    <>
      <Link href={runUrl(row.place, { ...params, page: undefined })} className="open line">
        {isInPreview ? marked : preview || shortId(row)}
      </Link>
      {match && !isInPreview && <span className="line quiet">{marked}</span>}
      <span className="tags">
        <Reasons entry={entry} />
        <span className="quiet line">
          {[preview && shortId(row), describeIdentity(row)].filter(Boolean).join(" · ")}
        </span>
      </span>
      {label?.note && <span className="line quiet">Note: {label.note}</span>}
    </>
  );
}
