import type { AgentRun, RunFinding } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import { runFacts, storedGrades } from "@eea/report/internal";
import { type ReactNode, useMemo, useState } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { Link, useLocation } from "wouter";
import { type Neighbors, PAGE_SIZE, type RunDetail } from "../../api";
import { searchPattern } from "../../search-terms";
import { FindingBadge, OutcomeMark } from "../parts/badges";
import { Card, Keys, Page, Pending } from "../parts/page";
import { Highlight, Text } from "../parts/text";
import { Value } from "../parts/value";
import { dateTime, describeIdentity, shortId } from "../parts/words";
import { useApi } from "../requests";
import { listUrl, type Params, pickQuery, runUrl, taskUrl, useParams, withParams } from "../urls";
import { LabelPanel } from "./label-panel";
import { EntropyCurve, Timing } from "./run-charts";
import { Transcript } from "./transcript";

export function RunPage({ place }: { place: number }): ReactNode {
  const params = useParams();
  const [, navigate] = useLocation();
  const query = useApi<RunDetail>(`runs/${place}`);
  const [target, setTarget] = useState(
    params.event === undefined ? undefined : { event: Number(params.event) },
  );
  const pattern = useMemo(() => searchPattern(params.q ?? ""), [params.q]);
  if (query.data === undefined) return <Pending query={query} />;

  const { row, run, trials } = query.data;
  const sample = params.sample === undefined ? undefined : Number(params.sample);
  // A label that checks a judge must not be swayed by the judge, or by the findings.
  const isBlind = sample !== undefined;
  const findings = isBlind ? NO_FINDINGS : query.data.findings;
  const jumpTo = (event: number): void => {
    setTarget({ event });
    navigate(runUrl(place, { ...params, event }), { replace: true });
  };
  const facts = [
    describeIdentity(row),
    row.started !== null && `${dateTime(row.started)} UTC`,
    ...runFacts(run),
  ];
  return (
    <Page title={shortId(row)} className="run">
      <div className="top">
        <div className="heading">
          {!isBlind && <OutcomeMark row={row} />}
          <h1 className="grow" title={row.runId}>
            {shortId(row)}
          </h1>
          {!row.isBaseline && <Stepper place={place} params={params} />}
        </div>
        <p className="quiet">
          {facts.filter(Boolean).join(" · ")}
          {trials > 1 && row.taskId !== null && !isBlind && (
            <>
              {" "}
              ·{" "}
              <Link href={taskUrl(row.taskId)}>
                See its task's {plural(trials, "trial")} side by side
              </Link>
            </>
          )}
        </p>
      </div>
      <aside>
        {!row.isBaseline && <LabelPanel row={row} sample={sample} />}
        {!isBlind && <Grades run={run} />}
        {findings.length > 0 && <Findings findings={findings} jumpTo={jumpTo} />}
        <div className="stack more">
          <Timing run={run} />
          <EntropyCurve run={run} />
          {!isBlind && <Details run={run} />}
          <Keys
            keys={[
              ["j", "next"],
              ["k", "previous"],
              ["l", "list"],
              ["u", "unlabel"],
              ["e", "expand"],
            ]}
          />
        </div>
      </aside>
      <Highlight value={pattern}>
        <Transcript run={run} findings={findings} target={target} />
      </Highlight>
    </Page>
  );
}

const NO_FINDINGS: RunFinding[] = [];

/** The way through the list that the run was opened from. */
function Stepper({ place, params }: { place: number; params: Params }): ReactNode {
  const [, navigate] = useLocation();
  const query = pickQuery(params);
  const { data } = useApi<Neighbors | null>(withParams(`runs/${place}/neighbors`, query));
  const linkTo = (other: number | null | undefined): string | undefined =>
    other == null ? undefined : runUrl(other, { ...query, picked: params.picked });
  const page = Math.ceil((data?.position ?? 1) / PAGE_SIZE);
  const list =
    params.sample === undefined
      ? listUrl({ ...query, picked: params.picked, page: page > 1 ? page : undefined })
      : withParams("/sample", { sample: params.sample });
  const [previous, next] = [linkTo(data?.previous), linkTo(data?.next)];
  useHotkeys("j", () => data && navigate(next ?? list), { useKey: true });
  useHotkeys("k", () => previous && navigate(previous), { useKey: true });
  useHotkeys("l", () => navigate(list), { useKey: true });
  if (!data) return null;
  return (
    <nav className="pager" aria-label="Runs of the list">
      <Link href={list}>
        {groupDigits(data.position)} of {groupDigits(data.total)}
        {params.sample !== undefined && " in the sample"}
      </Link>
      {previous && (
        <Link className="button" href={previous}>
          Previous
        </Link>
      )}
      <Link className="button" href={next ?? list}>
        {next ? "Next" : "Done"}
      </Link>
    </nav>
  );
}

function Findings({
  findings,
  jumpTo,
}: {
  findings: RunFinding[];
  jumpTo(event: number): void;
}): ReactNode {
  return (
    <Card title="Findings">
      <ul className="rows">
        {findings.map(({ kind, event, detail }) => {
          const content = (
            <span className="grow">
              <FindingBadge kind={kind} /> <span className="detail quiet">{detail}</span>
            </span>
          );
          return (
            <li key={kind}>
              {event === null ? (
                <div>{content}</div>
              ) : (
                <button type="button" onClick={() => jumpTo(event)}>
                  {content}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

function Grades({ run }: { run: AgentRun }): ReactNode {
  const grades = [...storedGrades(run).entries()];
  return (
    grades.length > 0 && (
      <Card title="Grades">
        {grades.map(([at, { metric, status, reason }]) => (
          <p key={at}>
            <span className={`badge ${status === "passed" ? "good" : "bad"}`}>
              {metric}: {status}
            </span>{" "}
            <Text text={reason} longest={200} />
          </p>
        ))}
      </Card>
    )
  );
}

/** The fields that the conversation doesn't show. */
function Details({ run }: { run: AgentRun }): ReactNode {
  const { runId, outcome, reward, metricScores, expectedTools, metadata } = run;
  const { system_prompt: _prompt, eea: _grades, ...rest } = metadata ?? {};
  const fields = {
    run_id: runId,
    outcome,
    reward,
    metric_scores: metricScores,
    expected_tools: expectedTools,
    ...rest,
  };
  return (
    <details className="card">
      <summary>Details and metadata</summary>
      <Value
        value={Object.fromEntries(
          Object.entries(fields).filter(([, value]) => value !== undefined),
        )}
      />
    </details>
  );
}
