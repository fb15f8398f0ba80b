import type { ReactNode } from "react";
import type { TaskResult } from "../../api";
import { Row, RowsCard } from "../parts/page";
import { taskUrl } from "../urls";

type TaskListProps = { title: string; note: string; tasks: TaskResult[] };

export function TaskList({ title, note, tasks }: TaskListProps): ReactNode {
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
