import type { AgentRun } from "@eea/core";
import { CurveSample } from "./charts/curve-sample";
import { statusOf, TaskSample, type TrialStatus } from "./tasks/task-sample";

/** What the page of a report shows of its runs. A command fills it while it reads them for the report. */
export class RunSample {
  readonly grid: TaskSample = new TaskSample({ sides: 1 });
  readonly curves: Record<TrialStatus, CurveSample> = {
    passed: new CurveSample(),
    failed: new CurveSample(),
    unlabelled: new CurveSample(),
  };

  add(run: AgentRun): void {
    this.grid.add(run, 0);
    this.curves[statusOf(run)].add(run);
  }
}
