import { groupDigits } from "@eea/core/internal/text";
import type { ReactNode } from "react";
import type { BaselineComparison, GateRow, StoredVerdict, TaskResult } from "../../api";
import { Drawn } from "../parts/drawn";
import { Page, Pending, Row, RowsCard } from "../parts/page";
import { describeIdentity } from "../parts/words";
import { useApi, useStatus } from "../requests";
import { listUrl, runUrl, taskUrl, withParams } from "../urls";

export function VerdictPage(): ReactNode {
  const query = useApi<StoredVerdict>("verdict");
  const status = useStatus().data;
  if (query.data === undefined) return <Pending query={query} />;
  const { opening, cards, gates, variants, tasks, blamed } = query.data;
  return (
    <Page title="Verdict">
      <p className="quiet">
        This is {status?.kind}, as it was stored in <code>{status?.title}</code>.
      </p>
      <Drawn html={opening} />
      <RowsCard title="Failed gates">
        {gates.map((gate) => (
          <FailedGate key={gate.gate} {...gate} />
        ))}
      </RowsCard>
      <RowsCard title="Where runs were lost" note="These are the results of eea blame.">
        {blamed.map(({ run, finding }) => (
          <Row key={run.place} href={runUrl(run.place)}>
            {finding}. <span className="action">See {describeIdentity(run)}</span>
          </Row>
        ))}
      </RowsCard>
      <RowsCard
        title="Variants"
        note="The first is the baseline. Open one to list its runs."
        className="columns"
      >
        {variants.map(({ name, runs, passed }) => (
          <Row
            key={name}
            href={listUrl({ variant: name })}
            end={
              <span className="quiet">{`${groupDigits(passed)} of ${groupDigits(runs)} passed`}</span>
            }
          >
            <b className="line">{name}</b>
          </Row>
        ))}
      </RowsCard>
      <TaskList
        title="Where it failed"
        note="The counts are the trials that passed."
        tasks={tasks}
      />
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
      <span className="badge bad">{gate}</span> {detail}.
      {run && (
        <span className="action">
          See trial {run.trial} of {run.taskId}
          {baseline !== undefined && " beside the baseline's"}
        </span>
      )}
    </Row>
  );
}

type TaskListProps = { title: string; note: string; tasks: TaskResult[] };

function TaskList({ title, note, tasks }: TaskListProps): ReactNode {
  return (
    <RowsCard title={title} note={`${note} Open a task to see its trials side by side.`}>
      {tasks.map(({ taskId, variant, detail, baseline: a, candidate: b, tone }) => {
        const counts = (
          <span className={`badge ${tone}`}>
            {a && `${a.successes} of ${a.runs} → `}
            {b.successes} of {b.runs}
            {tone === "same" && ", as in the baseline"}
          </span>
        );
        return (
          <Row key={`${variant} ${taskId}`} href={taskUrl(taskId)} end={counts}>
            <b>Task {taskId}</b> {variant && <span className="quiet">({variant})</span>}{" "}
            <span className="quiet detail">{detail}</span>
          </Row>
        );
      })}
    </RowsCard>
  );
}

export function ComparisonPage(): ReactNode {
  const query = useApi<BaselineComparison>("comparison");
  if (query.data === undefined) return <Pending query={query} />;
  const { opening, cards, tasks, total } = query.data;
  const cut = ` These are the first ${tasks.length} of ${total}, from the largest drop on.`;
  const note = `Any one task may move by chance.${total > tasks.length ? cut : ""}`;
  return (
    <Page title="Comparison">
      <Drawn html={opening} />
      <TaskList title="Tasks whose pass rate moved" note={note} tasks={tasks} />
      <Drawn html={cards} />
    </Page>
  );
}
