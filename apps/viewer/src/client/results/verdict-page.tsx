import { groupDigits } from "@eea/core/internal/text";
import type { ReactNode } from "react";
import type { GateRow, Verdict } from "../../api";
import { Drawn } from "../parts/drawn";
import { Card, Page, Pending, Row } from "../parts/page";
import { describeIdentity } from "../parts/words";
import { useApi, useStatus } from "../requests";
import { listUrl, runUrl, taskUrl, withParams } from "../urls";

export function VerdictPage(): ReactNode {
  const query = useApi<Verdict>("verdict");
  const status = useStatus().data;
  if (query.data === undefined) return <Pending query={query} />;
  const { opening, cards, gates, variants, tasks, blamed } = query.data;
  return (
    <Page title="Verdict">
      <p className="quiet">
        This is {status?.kind}, as it was stored in <code>{status?.title}</code>.
      </p>
      <Drawn html={opening} />
      {gates.length > 0 && (
        <Card title="Failed gates">
          <ul className="rows">
            {gates.map((gate) => (
              <FailedGate key={gate.gate} {...gate} />
            ))}
          </ul>
        </Card>
      )}
      {blamed.length > 0 && <BlamedRuns blamed={blamed} />}
      {variants.length > 0 && <Variants variants={variants} />}
      {tasks.length > 0 && <FailingTasks tasks={tasks} />}
      <Drawn html={cards} />
    </Page>
  );
}

function FailedGate({ gate, detail, run, baseline }: GateRow): ReactNode {
  const href =
    run &&
    (baseline === undefined
      ? runUrl(run.place)
      : withParams("/side-by-side", { runs: `${baseline},${run.place}` }));
  return (
    <Row href={href}>
      <span className="grow">
        <span className="badge bad">{gate}</span> {detail}.
        {run && (
          <span className="action">
            See trial {run.trial} of {run.taskId}
            {baseline !== undefined && " beside the baseline's"}
          </span>
        )}
      </span>
    </Row>
  );
}

function BlamedRuns({ blamed }: Pick<Verdict, "blamed">): ReactNode {
  return (
    <Card title="Where runs were lost" note="These are the results of eea blame.">
      <ul className="rows">
        {blamed.map(({ run, finding }) => (
          <Row key={run.place} href={runUrl(run.place)}>
            <span className="grow">
              {finding}. <span className="action">See {describeIdentity(run)}</span>
            </span>
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function Variants({ variants }: Pick<Verdict, "variants">): ReactNode {
  return (
    <Card title="Variants" note="The first is the baseline. Open one to list its runs.">
      <ul className="rows columns">
        {variants.map(({ name, runs, passed }) => (
          <Row key={name} href={listUrl({ variant: name })}>
            <b className="grow line">{name}</b>{" "}
            <span className="quiet">
              {groupDigits(passed)} of {groupDigits(runs)} passed
            </span>
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function FailingTasks({ tasks }: Pick<Verdict, "tasks">): ReactNode {
  return (
    <Card
      title="Where it failed"
      note="The counts are the trials that passed. Open a task to see its trials side by side."
    >
      <ul className="rows">
        {tasks.map(({ taskId, variant, runs, failed, unlabelled, baseline, reason }) => (
          <Row key={`${variant} ${taskId}`} href={taskUrl(taskId)}>
            <span className="grow">
              <b>{taskId}</b> {variant && <span className="quiet">({variant})</span>}{" "}
              <span className="quiet detail">{reason}</span>
            </span>
            <span className="badge bad">
              {baseline && `${baseline.successes} of ${baseline.runs} → `}
              {runs - failed - unlabelled} of {runs}
            </span>
          </Row>
        ))}
      </ul>
    </Card>
  );
}
