import { groupDigits } from "@eea/core/internal/text";
import type { ReactNode } from "react";
import type { GateRow, StoredVerdict } from "../../api";
import { Drawn } from "../parts/drawn";
import { Page, Pending, Row, RowsCard } from "../parts/page";
import { describeIdentity } from "../parts/words";
import { useApi, useStatus } from "../requests";
import { listUrl, runUrl, withParams } from "../urls";
import { TaskList } from "./task-list";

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
