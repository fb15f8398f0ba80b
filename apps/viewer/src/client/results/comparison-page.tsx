import type { ReactNode } from "react";
import type { BaselineComparison } from "../../api";
import { Drawn } from "../parts/drawn";
import { Page, Pending } from "../parts/page";
import { useApi } from "../requests";
import { TaskList } from "./task-list";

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
