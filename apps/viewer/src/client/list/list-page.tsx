import { groupDigits, plural } from "@eea/core/internal/text";
import { percent } from "@eea/report/internal";
import { type ReactNode, useEffect } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { Link, useLocation } from "wouter";
import { MOST_COLUMNS, type Overview, PAGE_SIZE, type RunList } from "../../api";
import { Keys, Page, Pending } from "../parts/page";
import { useApi, useStatus } from "../requests";
import { listUrl, pickQuery, useParams, withParams } from "../urls";
import { Filters } from "./filters";
import { RunTable } from "./run-table";

export function ListPage(): ReactNode {
  const params = useParams();
  const [, navigate] = useLocation();
  const overview = useApi<Overview>("overview");
  const list = useApi<RunList>(withParams("runs", { ...pickQuery(params), page: params.page }), {
    keepLast: true,
  });
  const searchable = useStatus().data?.shareSearchable ?? 1;
  const isPartial = params.q !== undefined && searchable < 1;
  const tenths = params.q === undefined ? undefined : Math.floor(searchable * 10);
  const { refetch } = list;
  useEffect(() => {
    if (tenths !== undefined) void refetch({ cancelRefetch: false });
  }, [tenths, refetch]);

  const picked = params.picked?.split(",").map(Number) ?? [];
  const toggle = (place: number): void => {
    const next = picked.includes(place)
      ? picked.filter((other) => other !== place)
      : [...picked, place];
    navigate(listUrl({ ...params, picked: next.slice(-MOST_COLUMNS).join() }), { replace: true });
  };
  const sideBySideUrl = withParams("/side-by-side", { runs: params.picked });
  const options = { useKey: true };
  useHotkeys("j", () => focusRow(1), options);
  useHotkeys("k", () => focusRow(-1), options);
  useHotkeys("x", () => focusedRow()?.querySelector("input")?.click(), options);
  useHotkeys("s", () => picked.length > 1 && navigate(sideBySideUrl), options);

  if (overview.data === undefined) return <Pending query={overview} />;
  if (list.data === undefined) return <Pending query={list} />;
  const { rows, total } = list.data;
  const page = Number(params.page ?? 1);
  const first = (page - 1) * PAGE_SIZE;
  return (
    <Page title="Runs">
      <div className="heading">
        <h1 aria-live="polite">{plural(total, "run")}</h1>
        <span className="quiet grow">
          {total > 1 &&
            picked.length === 0 &&
            params.sort === undefined &&
            params.sample === undefined &&
            "The ones to read first are at the top."}
        </span>
        {picked.length === 1 && (
          <span className="quiet">Pick another to see them side by side.</span>
        )}
        {picked.length > 1 && (
          <Link className="button primary" href={sideBySideUrl}>
            See {picked.length} side by side
          </Link>
        )}
      </div>
      <Filters overview={overview.data} params={params} />
      {isPartial && (
        <p className="notice caution">
          The search index is still being built. It covers {percent(searchable)} of the runs.
        </p>
      )}
      <div className="card flush" aria-busy={list.isPlaceholderData}>
        {rows.length > 0 ? (
          <RunTable rows={rows} params={params} picking={{ picked, toggle }} />
        ) : (
          <p className="empty quiet">No run matches.</p>
        )}
      </div>
      {total > PAGE_SIZE && (
        <nav className="pager" aria-label="Pages">
          {page > 1 && (
            <Link className="button" href={listUrl({ ...params, page: page - 1 })}>
              Previous
            </Link>
          )}
          <span className="quiet">
            {groupDigits(first + 1)} to {groupDigits(first + rows.length)} of {groupDigits(total)}
          </span>
          {first + PAGE_SIZE < total && (
            <Link className="button" href={listUrl({ ...params, page: page + 1 })}>
              Next
            </Link>
          )}
        </nav>
      )}
      <Keys
        keys={{
          "/": "search",
          j: "next",
          k: "previous",
          Enter: "open",
          x: "pick",
          s: "side by side",
        }}
      />
    </Page>
  );
}

function focusedRow(): Element | null | undefined {
  return document.activeElement?.closest("tr[data-place]");
}

function focusRow(step: 1 | -1): void {
  const rows = [...document.querySelectorAll("tr[data-place]")];
  const next = rows[Math.max(0, rows.indexOf(focusedRow() as Element) + step)];
  next?.querySelector<HTMLElement>("a.open")?.focus();
}
