import type { TriageReport } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import {
  bits,
  describeOutage,
  effectSentence,
  FINDING_WORDS,
  percent,
  summarizeFindings,
  TRIAGE_CAVEAT,
  triageHeadline,
} from "@eea/report/internal";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { OutcomeTotals, Overview, RunList } from "../../api";
import { RunTable } from "../list/run-table";
import { Card, Page, Pending, Row, RowsCard, Warnings } from "../parts/page";
import { useApi } from "../requests";
import type { Params } from "../urls";
import { listUrl, taskUrl, withParams } from "../urls";
import { ErrorGroups } from "./error-groups";
import { Trend } from "./trend";

const QUEUE_SHOWN = 8;
const FAILED_SHOWN = 5;
const TASKS_SHOWN = 12;

export function OverviewPage(): ReactNode {
  const query = useApi<Overview>("overview");
  const counts = useApi<OutcomeTotals>("label-counts");
  if (query.data === undefined) return <Pending query={query} />;
  if (counts.data === undefined) return <Pending query={counts} />;
  const { passed, failed } = counts.data;
  const overview = query.data;
  const { report } = overview;
  // Findings only guess at failure. Where most runs have an outcome, that is the news.
  const hasOutage = report.outages.length > 0;
  const leadsWithOutcomes = failed > 0 && passed + failed >= report.runs / 2;
  return (
    <Page title="Overview">
      <div>
        <h1>
          {leadsWithOutcomes && !hasOutage
            ? `${groupDigits(failed)} of ${plural(passed + failed, "run")}${passed + failed < report.runs ? " with an outcome" : ""} failed`
            : triageHeadline(report)}
        </h1>
        <p className="quiet">
          {(leadsWithOutcomes || hasOutage) && `${summarizeFindings(report)}. `}
          {TRIAGE_CAVEAT}
        </p>
      </div>
      <RowsCard title="Outages">
        {report.outages.map((outage) => (
          <Row
            key={`${outage.tool} ${outage.beganAt}`}
            href={listUrl({ failing: outage.tool, sort: "started" })}
          >
            {describeOutage(outage)} <span className="action">See the runs in which it failed</span>
          </Row>
        ))}
      </RowsCard>
      <Warnings warnings={report.warnings} />
      <Tiles overview={overview} counts={counts.data} />
      {leadsWithOutcomes && (
        <FirstRuns
          title="Runs that failed"
          all="See them all"
          count={FAILED_SHOWN}
          outcome="failed"
        />
      )}
      <div className="abreast">
        <Card title="Findings">
          <Findings report={report} failures />
          <Findings report={report} failures={false} />
        </Card>
        <div className="stack">
          {overview.days.length > 1 && <Trend days={overview.days} />}
          <ErrorGroups {...overview} />
        </div>
      </div>
      <FirstRuns title="Read these first" all="See the whole queue" count={QUEUE_SHOWN} />
      <Effects report={report} />
    </Page>
  );
}

type FirstRunsProps = { title: string; all: string; count: number; outcome?: string };

/** The top of a list, and a link to all of it. */
function FirstRuns({ title, all, count, ...params }: FirstRunsProps): ReactNode {
  const { rows = [] } = useApi<RunList>(withParams("runs", params)).data ?? {};
  return (
    <Card title={title} note={<Link href={listUrl(params)}>{all}</Link>}>
      <RunTable rows={rows.slice(0, count)} params={params} />
    </Card>
  );
}

function Tiles({ overview, counts }: { overview: Overview; counts: OutcomeTotals }): ReactNode {
  const { report, runsWithFailedCalls } = overview;
  const { passed, failed, labelled } = counts;
  const known = passed + failed;
  const share = (runs: number): string => `${percent(runs / report.runs, 1)} of runs`;
  const tile = (name: string, count: number, filter: Params, note = share(count)): ReactNode => (
    <Link href={listUrl(filter)} className="card">
      <span>{name}</span> <b>{groupDigits(count)}</b> <span className="quiet">{note}</span>
    </Link>
  );
  const calls = report.failedCalls !== null && plural(report.failedCalls, "failed call");
  const ofKnown = `of ${groupDigits(known)} with an outcome`;
  return (
    <div className="tiles">
      {tile("Runs", report.runs, {}, "in all")}
      {tile("With findings", report.flagged, { finding: "any" })}
      {known < report.runs &&
        tile("Probably failed", report.probablyFailed, { finding: "probably_failed" })}
      {calls && tile("With a failed call", runsWithFailedCalls, { finding: "failed_call" }, calls)}
      {known > 0 && tile("Known to have failed", failed, { outcome: "failed" }, ofKnown)}
      {labelled > 0 && tile("Labelled by you", labelled, { labelled: "yes" })}
    </div>
  );
}

function Findings({ report, failures }: { report: TriageReport; failures: boolean }): ReactNode {
  return (
    <>
      <h3>{failures ? "Probably failed" : "Observations"}</h3>
      <ul className={`rows ${failures ? "bad" : "caution"}`}>
        {report.findings
          .filter((finding) => finding.probablyFailed === failures)
          .map(({ kind, runs, measured }) => {
            const { name, meaning, needs } = FINDING_WORDS[kind];
            const count = (
              <span className={runs ? "count" : "quiet"}>
                {runs === null ? "not measured" : groupDigits(runs)}
                {runs !== null && measured < report.runs && (
                  <small> of {groupDigits(measured)}</small>
                )}
              </span>
            );
            return (
              <Row key={kind} href={runs ? listUrl({ finding: kind }) : undefined} end={count}>
                <b>{name}</b> <span className="quiet line">{runs === null ? needs : meaning}</span>
              </Row>
            );
          })}
      </ul>
    </>
  );
}

function Effects({ report }: { report: TriageReport }): ReactNode {
  const tasks = report.effectEntropyByTask
    .filter(({ effects }) => effects > 1)
    .slice(0, TASKS_SHOWN);
  return (
    <RowsCard
      title="Tasks whose runs changed different things"
      note={effectSentence(report)}
      className="columns"
    >
      {tasks.map(({ taskId, effects, runs, bits: entropy }) => (
        <Row
          key={taskId}
          href={taskUrl(taskId)}
          end={<span className="quiet">{bits(entropy)}</span>}
        >
          <b className="line">Task {taskId}</b>{" "}
          <span className="quiet line">{`${effects} sets of changes in ${plural(runs, "run")}`}</span>
        </Row>
      ))}
    </RowsCard>
  );
}
