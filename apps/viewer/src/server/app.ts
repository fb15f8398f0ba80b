import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isInputError, isOperationError } from "@eea/core";
import { parseWith, toMessage } from "@eea/core/internal/errors";
import { BASE_STYLES, REPORT_STYLES, THEME_STYLES } from "@eea/report/internal/page";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { getMimeType } from "hono/utils/mime";
import * as z from "zod";
import { type BaselineComparison, LONGEST_NOTE, MOST_COLUMNS } from "../api";
import { drawReport } from "./drawn-reports";
import { type Env, lockedDownHeaders, onlyOwnPage } from "./guards";
import type { Library } from "./library";
import { buildOverview, countLabels, countSampleProgress } from "./overview";
import type { RunQuery } from "./requests";
import { changeSchema, count, querySchema, sampleSize } from "./requests";
import { showBlame } from "./results/blames";
import { showVerdict } from "./results/verdict";
import { changedTasks, readRunDetail, showTrials, sideBySide } from "./run-details";
import { findNeighbors, type Loaded, listRuns, rowsAt } from "./run-lists";
import type { Shelf } from "./shelf";

/** @param pageFolder The built page: `index.html` and `assets/`. */
export function createApp(shelf: Shelf, token: string, pageFolder: string): Hono<Env> {
  // Read once and looked up by name, so that no request ever names a file.
  const read = (...path: string[]): string => readFileSync(join(pageFolder, ...path), "utf8");
  const template = read("index.html");
  const page = (base: string): string =>
    template.replace(
      '<base href="/">',
      () => `<base href="${base}"><link rel="stylesheet" href="assets/theme.css">`,
    );
  const assets = new Map(
    readdirSync(join(pageFolder, "assets")).map((name) => [name, read("assets", name)]),
  );
  assets.set("theme.css", THEME_STYLES + BASE_STYLES).set("report.css", REPORT_STYLES);

  // The runs that the viewer was started on are at the root, and each other result in a folder.
  const site = new Hono<Env>()
    .route("/api", createApi(shelf))
    .get("/assets/:name", (c) => {
      const name = c.req.param("name");
      return c.body(found(assets.get(name), "file"), 200, {
        "Content-Type": getMimeType(name) ?? "text/plain",
      });
    })
    .get("*", (c) => {
      const result = c.req.param("result");
      return c.html(page(`/${token}/${result ? `in/${encodeURIComponent(result)}/` : ""}`));
    });

  return new Hono<Env>()
    .use(lockedDownHeaders, onlyOwnPage(token))
    .route(`/${token}/in/:result`, site)
    .route(`/${token}`, site)
    .onError((error, c) => {
      if (error instanceof HTTPException) return c.text(error.message, error.status);
      if (isInputError(error)) return c.text(error.message, 400);
      return c.text(
        isOperationError(error) ? error.message : `This is a fault in EEA: ${toMessage(error)}`,
        500,
      );
    });
}

type ApiEnv = Env & { Variables: { library: Library } };

function createApi(shelf: Shelf): Hono<ApiEnv> {
  const loaded = ({ var: { library } }: Context<ApiEnv>): Loaded => {
    if (library.loaded) return library.loaded;
    throw new HTTPException(503, { message: "The runs are still being read." });
  };
  const parseQuery = (c: Context): RunQuery => parseWith(querySchema, c.req.query(), "the address");
  const parsePlace = (c: Context): number => parseWith(count, c.req.param("place"), "the run");

  return new Hono<ApiEnv>()
    .use(async (c, next) => {
      const result = c.req.param("result");
      c.set(
        "library",
        result === undefined ? shelf.first : await found(shelf.open(result), "result"),
      );
      await next();
    })
    .get("/results", (c) => c.json(shelf.listResults()))
    .get("/verdict", async (c) => {
      const { contents, gateExamples, storedWarnings } = c.var.library;
      const report = found(contents.report, "report");
      const folder = found(contents.folder, "folder");
      return c.json(await showVerdict(loaded(c), { folder, report }, gateExamples, storedWarnings));
    })
    .get("/status", (c) => c.json({ ...c.var.library.status, hasResults: shelf.hasResults }))
    .get("/overview", (c) => c.json(buildOverview(loaded(c))))
    .get("/label-counts", (c) => c.json(countLabels(loaded(c))))
    .get("/sample", (c) =>
      c.json(
        countSampleProgress(loaded(c), parseWith(sampleSize, c.req.query("sample"), "sample")),
      ),
    )
    .get("/runs", (c) => c.json(listRuns(loaded(c), parseQuery(c))))
    .get("/runs/:place", async (c) => {
      const detail = found(readRunDetail(loaded(c), parsePlace(c)), "run");
      return c.json({ ...detail, ...(await showBlame(c.var.library.contents, detail)) });
    })
    .get("/runs/:place/neighbors", (c) =>
      c.json(findNeighbors(loaded(c), parsePlace(c), parseQuery(c))),
    )
    .put("/runs/:place/label", bodyLimit({ maxSize: 10 * LONGEST_NOTE }), async (c) => {
      const body = await c.req.json().catch(() => undefined);
      const { sample, ...change } = parseWith(changeSchema, body, "the label");
      const { place } = found(
        rowsAt(loaded(c), [parsePlace(c)]).find(({ isBaseline }) => !isBaseline),
        "run",
      );
      const isRandom =
        sample !== undefined &&
        typeof change.success === "boolean" &&
        loaded(c).labels.drawSample(sample).includes(place);
      await loaded(c).labels.change(place, { ...change, isRandom });
      return c.json({});
    })
    .get("/side-by-side", async (c) => {
      const { task, runs = "" } = c.req.query();
      if (task !== undefined) return c.json(found(await showTrials(loaded(c), task), "task"));
      const places = parseWith(
        z.array(count).max(MOST_COLUMNS),
        [...new Set(runs.split(","))],
        "runs",
      );
      return c.json(found(await sideBySide(loaded(c), places), "run"));
    })
    .get("/comparison", async (c) => {
      const runs = loaded(c);
      const comparison = found(c.var.library.comparison(), "baseline");
      return c.json({
        ...(await drawReport(comparison)),
        tasks: changedTasks(runs, comparison),
        total: comparison.taskChanges.length,
      } satisfies BaselineComparison);
    })
    .all("*", (c) => c.text("There is no such request.", 404));
}

function found<Value>(value: Value | undefined, noun: string): Value {
  if (value !== undefined) return value;
  throw new HTTPException(404, { message: `There is no such ${noun}.` });
}
