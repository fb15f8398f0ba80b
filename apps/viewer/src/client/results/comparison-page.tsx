import type { ReactNode } from "react";
import type { BaselineComparison } from "../../api";
import { Drawn } from "../parts/drawn";
import { Card, Page, Pending, Row } from "../parts/page";
import { useApi } from "../requests";
import { taskUrl } from "../urls";

export function ComparisonPage(): ReactNode {
  const query = useApi<BaselineComparison>("comparison");
  if (query.data === undefined) return <Pending query={query} />;
  const { opening, cards, tasks, total } = query.data;
  return (
    <Page title="Comparison">
      <Drawn html={opening} />
      {tasks.length > 0 && <ChangedTasks tasks={tasks} total={total} />}
      <Drawn html={cards} />
    </Page>
  );
}

function ChangedTasks({ tasks, total }: Pick<BaselineComparison, "tasks" | "total">): ReactNode {
  return (
    <Card
      title="Tasks whose pass rate moved"
      note={`Any one task may move by chance. Open one to see both sides' trials.${total > tasks.length ? ` These are the first ${tasks.length} of ${total}, from the largest drop on.` : ""}`}
    >
      <ul className="rows">
        {tasks.map(({ taskId, preview, baseline: a, candidate: b }) => (
          <Row key={taskId} href={taskUrl(taskId)}>
            <span className="grow">
              <b className="line">Task {taskId}</b> <span className="quiet detail">{preview}</span>
            </span>
            <span
              className={`badge ${b.successes / b.runs < a.successes / a.runs ? "bad" : "good"}`}
            >
              {a.successes} of {a.runs} → {b.successes} of {b.runs}
            </span>
          </Row>
        ))}
      </ul>
    </Card>
  );
}
