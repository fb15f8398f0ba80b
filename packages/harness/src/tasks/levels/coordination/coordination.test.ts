import { Random } from "@eea/core/internal/numeric";
import { describe, expect, it } from "vitest";
import { meanScore, runLevel } from "../../../../fixtures/in-process";
import { mapMemory } from "../../../../fixtures/map-memory";
import { proveLevel } from "../../../../fixtures/prove-level";
import {
  coordinationSolver,
  mutedSolver,
  ownConstraints,
  schedulesMeeting,
} from "../../../../fixtures/solvers/coordination";
import type { ActReply, ActRequest } from "../../../agents/protocol/messages";
import { eachFamily } from "../exercises";
import { byActivity } from "./constraints";
import { coordination } from "./coordination";
import { describeProblem } from "./negotiator";
import { drawProblem, SETTINGS } from "./scheduling-problem";

proveLevel(coordination, { solver: coordinationSolver });

const memory = mapMemory;
const wait = { tool: "wait", args: {} };
const acting = (act: (request: ActRequest) => ActReply) => () => ({ act });

describe("with the channel muted", () => {
  it("the reference solver fails", async () => {
    expect(await meanScore(coordination, mutedSolver, { memory })).toBe(0);
  });

  it("so does submitting the first schedule that suits oneself", async () => {
    const focal = acting(({ goal }) => ({
      tool: "submit_schedule",
      args: schedulesMeeting(goal, ownConstraints(goal))[0] ?? {},
    }));
    expect(await meanScore(coordination, focal, { memory })).toBeLessThanOrEqual(0.05);
  });
});

it("words each problem so that a reader finds the same schedules, and needs every party", () => {
  for (const problem of eachFamily(SETTINGS, new Random(7), drawProblem)) {
    const meeting = (parties: typeof problem.parties) =>
      schedulesMeeting(
        describeProblem(problem),
        parties.flatMap(({ constraints }) => constraints.map(({ text }) => text)),
      );
    const valid = meeting(problem.parties);
    expect(valid).toEqual(
      problem.valid.map((schedule) => byActivity(problem.activities, schedule)),
    );
    expect(valid.length).toBeGreaterThan(1);
    for (const party of problem.parties) {
      expect(valid.length / meeting([party]).length).toBeLessThanOrEqual(0.05);
      const others = problem.parties.filter((other) => other !== party);
      expect(valid.length / meeting(others).length).toBeLessThanOrEqual(0.25);
    }
  }
});

it("fails parties who each submit a valid schedule, but not the same", async () => {
  const { units: solved } = await runLevel(coordination, coordinationSolver, { memory });
  let count = 0;
  const split = acting(({ goal }) => {
    const unit = solved.find(({ question }) => goal.includes(question));
    const expected = unit?.expected as { any_of: Record<string, unknown>[] };
    return { tool: "submit_schedule", args: expected.any_of[count++ % 2] ?? {} };
  });
  const { units } = await runLevel(coordination, split, { memory });
  expect(new Set(units.map(({ reasoning }) => reasoning))).toEqual(
    new Set(["The parties submitted different schedules."]),
  );
});

it("names the constraint that an agreed schedule breaks", async () => {
  const same = acting(({ goal }) => ({
    tool: "submit_schedule",
    args: schedulesMeeting(goal, [])[0] ?? {},
  }));
  const { units } = await runLevel(coordination, same, { memory });
  expect(units[0]?.reasoning).toMatch(/^The schedule breaks a constraint of \w+: \w+ must /);
});

describe("the channel", () => {
  const listErrors = async (text: string, choose: (request: ActRequest) => unknown) => {
    const chatty = acting((request) => ({
      tool: "send_message",
      args: { to: choose(request), text },
    }));
    const { units } = await runLevel(coordination, chatty, { memory });
    return units[0]?.events.map(({ error }) => error) ?? [];
  };
  const me = ({ goal }: ActRequest) => /^You are (\w+)/.exec(goal)?.[1];
  const peer = (request: ActRequest) =>
    new RegExp(`${me(request)} can write to (\\w+)`).exec(request.goal)?.[1];

  it("carries three messages a party", async () => {
    const errors = await listErrors("x".repeat(240), peer);
    expect(errors).toEqual([
      ...Array(9).fill(undefined),
      ...Array(21).fill("You have no messages left."),
    ]);
  });

  it("refuses a long message, and one with no link", async () => {
    expect((await listErrors("x".repeat(241), peer))[0]).toMatch(/text: .*240/);
    expect((await listErrors("Hello", me))[0]).toMatch(/^Wrong arguments for send_message: to:/);
  });

  it("can't be got around through memory", async () => {
    const found: unknown[] = [];
    await runLevel(coordination, () => ({
      async act(request, { memory }) {
        const { items } = await memory.list();
        found.push(...items.filter(({ content }) => content !== request.goal));
        await memory.put({ key: String(me(request)), content: request.goal });
        return items.length > 0 ? { done: true } : wait;
      },
    }));
    expect(found).toEqual([]);
  });
});
