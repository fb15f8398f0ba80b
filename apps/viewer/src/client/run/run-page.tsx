import type { AgentRun, RunFinding, TriageReport } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import { listTurns, runFacts, storedGrades } from "@eea/report/internal";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { Link, useLocation } from "wouter";
import { type Neighbors, type Overview, PAGE_SIZE, type RunDetail } from "../../api";
import { hitFinder } from "../../search/terms";
import { pickDetails } from "../../search/texts";
import { splitTime } from "../../timeline";
import { FindingBadge, OutcomeMark } from "../parts/badges";
import { Drawn } from "../parts/drawn";
import { Card, Keys, Page, Pending, Row, RowsCard } from "../parts/page";
import { StateTable } from "../parts/state-table";
import { Highlight, Text } from "../parts/text";
import { Value } from "../parts/value";
import { dateTime, describeIdentity, shortId } from "../parts/words";
import { useApi } from "../requests";
import { listUrl, type Params, pickQuery, runUrl, taskUrl, useParams, withParams } from "../urls";
import { EntropyCurve, HarnessQuestion, ReplayCard } from "./cards";
import { findBlamedTurn, findTarget } from "./find-target";
import { LabelPanel } from "./label-panel";
import { Timeline, TimeParts } from "./timing";
import { Transcript } from "./transcript";

export function RunPage({ place }: { place: number }): ReactNode {
  const query = useApi<RunDetail>(`runs/${place}`);
  const overview = useApi<Overview>("overview");
  if (query.data === undefined) return <Pending query={query} />;
  if (overview.data === undefined) return <Pending query={overview} />;
  return <RunView detail={query.data} report={overview.data.report} />;
}

function RunView({ detail, report }: { detail: RunDetail; report: TriageReport }): ReactNode {
  const { row, run, trials, state, replay } = detail;
  const { place } = row;
  const params = useParams();
  const [, navigate] = useLocation();
  const sample = params.sample === undefined ? undefined : Number(params.sample);
  // A label that checks a judge must not be swayed by the judge, or by the findings.
  const isBlind = sample !== undefined;
  const findings = isBlind ? NO_FINDINGS : detail.findings;
  const { blame, blameCommand } = isBlind ? {} : detail;
  const turns = useMemo(() => listTurns(run), [run]);
  const blamed = findBlamedTurn(turns, blame?.reply);
  const split = useMemo(() => splitTime(run), [run]);
  const findHits = useMemo(() => hitFinder(params.q ?? ""), [params.q]);
  const aim = (at: Params) => ({ turn: findTarget(turns, at, { ...report, findings }) });
  const [target, setTarget] = useState(() => aim(params));
  const jumpTo = (event: number): void => {
    setTarget(aim({ event: String(event) }));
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
      <aside className="stack">
        {!row.isBaseline && <LabelPanel row={row} file={detail.labelsFile} sample={sample} />}
        {!isBlind && <Grades run={run} />}
        <RowsCard title="Findings">
          {findings.map(({ kind, event, detail }) => (
            <Row key={kind} onClick={event === null ? undefined : () => jumpTo(event)}>
              <FindingBadge kind={kind} /> <span className="detail quiet">{detail}</span>
            </Row>
          ))}
        </RowsCard>
        <div className="stack more">
          <TimeParts run={run} split={split} />
          <EntropyCurve run={run} />
          <Keys keys={{ j: "next", k: "previous", l: "list", u: "unlabel", e: "expand" }} />
        </div>
      </aside>
      <div className="stack">
        <Highlight value={findHits}>
          <HarnessQuestion run={run} isBlind={isBlind} />
          {blame && <Drawn html={blame.opening} />}
          {blamed && (
            <button type="button" className="link" onClick={() => setTarget({ turn: blamed })}>
              Go to step {blame?.step} in the conversation
            </button>
          )}
          {blameCommand && (
            <Card
              title="Find where it was lost"
              note="Run this where you started the viewer, and then reload. Its reruns call the model."
            >
              <pre className="text command">{blameCommand}</pre>
            </Card>
          )}
          {replay && <ReplayCard {...replay} />}
          <StateTable runs={[{ name: "Before → after", state }]} />
          <Timeline run={run} split={split} jumpTo={jumpTo} />
          <Transcript run={run} turns={turns} findings={findings} target={target} blamed={blamed} />
          {blame?.cards && <Drawn html={blame.cards} />}
          {!isBlind && (
            <Details run={run} isTarget={params.q !== undefined && target.turn === undefined} />
          )}
        </Highlight>
      </div>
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

/** @param isTarget Whether a search's hit can only be here. */
function Details({ run, isTarget }: { run: AgentRun; isTarget: boolean }): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (isTarget) details.current?.querySelector("mark")?.scrollIntoView({ block: "center" });
  }, [isTarget]);
  return (
    <details ref={details} className="card" open={isTarget}>
      <summary>Details and metadata</summary>
      <Value value={pickDetails(run)} />
    </details>
  );
}
