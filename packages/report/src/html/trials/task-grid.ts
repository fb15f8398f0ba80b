import { groupDigits, truncate } from "@eea/core/internal/text";
import type { Block, TaskGrid, TaskRow } from "../../document/block";
import { type Html, html, type Markup } from "../markup";
import { foldedGroup, statusMark } from "../parts";

const MOST_TASKS = 100;
/** The bytes that the grid may take, so that a page stays under 5 MB. */
const BUDGET = 4e6;
/** Counts in words take the room of this many marks. */
const MARKS_FOR_WORDS = 7;

/** @param draw Draws the blocks that a task opens to. */
export function taskGrid({ sides, groups }: TaskGrid, draw: (block: Block) => Html): Markup {
  const filled = groups.map((group) => ({ ...group, rows: [] as Markup[] }));
  // The groups take turns, so that a long one can't use up the room of the others.
  let room = BUDGET;
  for (let place = 0; place < MOST_TASKS; place++) {
    for (const { tasks, rows } of filled) {
      const task = rows.length === place ? tasks[place] : undefined;
      const row = task && taskRow(task, draw);
      const bytes = row?.bytes ?? 0;
      if (row === undefined || bytes > room) continue;
      room -= bytes;
      rows.push(row);
    }
  }

  const anyOpen = groups.some(({ isOpen }) => isOpen);
  const head = html`<div class="task-line head"><span>Task</span>${sides.map((name) => html`<span>${name}</span>`)}<span class="gist">What stands out</span></div>`;
  const sections = filled.map(({ title, isOpen, tasks, rows }, index) =>
    foldedGroup({ title, total: tasks.length, isOpen: anyOpen ? isOpen : index === 0 }, [
      head,
      rows,
      rows.length < tasks.length &&
        html`<p class="note">Shown are the first ${rows.length} of these ${groupDigits(tasks.length)}. For any other, run eea explain.</p>`,
    ]),
  );
  const all = groups.flatMap(({ tasks }) => tasks);
  const marks = all
    .flatMap((task) => task.sides)
    .reduce((most, side) => Math.max(most, Array.isArray(side) ? side.length : MARKS_FOR_WORDS), 4);
  const longestName = all.reduce((most, { name }) => Math.max(most, name.length), 5);
  return html`<div style="--task:${Math.min(longestName, 24)};--sides:${sides.length};--marks:${marks}">${sections}</div>`;
}

function taskRow({ name, sides, explain }: TaskRow, draw: (block: Block) => Html): Markup {
  const { gist, blocks } = explain();
  const marks = sides.map(
    (side) => html`<span class="marks">${Array.isArray(side) ? side.map(statusMark) : side}</span>`,
  );
  return html`<details class="task">
    <summary class="task-line"><b>${truncate(name, 80)}</b>${marks}<span class="gist">${gist}</span></summary>
    <div class="inside">${blocks.map(draw)}</div>
  </details>`;
}
