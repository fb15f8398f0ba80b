import { truncate } from "@eea/core/internal/text";
import { FINDING_WORDS } from "@eea/report/internal";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { Link, useLocation } from "wouter";
import { FACETS, type Overview } from "../../api";
import { isComposing } from "../parts/keyboard";
import { listUrl, type Params, pickQuery } from "../urls";
import { MEASURES } from "./run-table";

const TYPING_PAUSE_MS = 150;

/** A parameter, its name, and the text of each of its values. */
type Menu = [key: keyof Params, name: string, options: [value: string, text: string][]];

function listMenus({ report, facets, measures }: Overview, params: Params): Menu[] {
  const menu = <Value extends string>(
    key: keyof Params,
    name: string,
    values: readonly Value[],
    describe = (value: Value) => truncate(value, 80),
  ): Menu => [key, name, values.map((value) => [value, describe(value)])];
  // These are set by links, so their menus only show the value and take it away.
  const current = (key: keyof Params): string[] => [params[key] ?? []].flat();
  const findings = report.findings
    .filter(({ runs }) => runs)
    .map(({ kind }) => [kind, FINDING_WORDS[kind].name]);
  const findingNames = {
    any: "Any finding",
    probably_failed: "Probably failed",
    ...Object.fromEntries(findings),
    failed_call: "A failed call",
  };
  const errors = report.errorGroups.map(({ tool, message }) => truncate(`${tool}: ${message}`, 80));
  const outcomes = { passed: "Passed", failed: "Failed", unknown: "No outcome" };
  return [
    ["finding", "Finding", Object.entries(findingNames)],
    ["group", "Error", Object.entries(errors)],
    ["outcome", "Outcome", Object.entries(outcomes)],
    ["labelled", "Your label", Object.entries({ yes: "Labelled", no: "Not labelled" })],
    ...FACETS.map((facet) =>
      menu(
        facet,
        facet.replace(/^./, (letter) => letter.toUpperCase()),
        facets[facet].length > 1 || params[facet] ? facets[facet] : [],
      ),
    ),
    menu("failing", "Failing tool", current("failing"), (tool) => `${tool} failed`),
    menu("variant", "Variant", current("variant")),
    menu("task", "Task", current("task")),
    menu("sample", "Sample", current("sample"), (size) => `Random ${size}`),
    menu("sort", "Sort", measures, (sort) => `By ${MEASURES[sort].name.toLowerCase()}`),
  ];
}

export function Filters({ overview, params }: { overview: Overview; params: Params }): ReactNode {
  const [, navigate] = useLocation();
  const urlWith = (change: Params): string => listUrl({ ...params, page: undefined, ...change });
  return (
    <search className="filters">
      {/* Typing refines one search, so Back leaves the whole of it. */}
      <SearchBox
        value={params.q ?? ""}
        onChange={(q) => navigate(urlWith({ q }), { replace: params.q !== undefined })}
      />
      {listMenus(overview, params).map(
        ([key, name, options]) =>
          options.length > 0 && (
            <select
              key={key}
              aria-label={name}
              className={params[key] ? "active" : undefined}
              value={params[key] ?? ""}
              onChange={({ target }) =>
                navigate(
                  urlWith({ [key]: target.value, ...(key === "sort" && { reverse: undefined }) }),
                )
              }
            >
              <option value="">{name}</option>
              {options.map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          ),
      )}
      {Object.keys(pickQuery(params)).length > 0 && (
        <Link href={listUrl({ picked: params.picked })}>Clear</Link>
      )}
    </search>
  );
}

function SearchBox({
  value,
  onChange,
}: {
  value: string;
  onChange(value: string): void;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  /** What has been typed and is not yet in the URL. */
  const [draft, setDraft] = useState<string>();
  useHotkeys("/", () => input.current?.select(), {
    useKey: true,
    ignoreModifiers: true,
    preventDefault: true,
  });
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => {
      onChange(draft);
      setDraft(undefined);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, onChange]);
  return (
    <input
      ref={input}
      type="search"
      aria-label="Search"
      placeholder="Search all that the runs hold"
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      onKeyDown={(event) => {
        if (event.key === "Enter" && !isComposing(event))
          document.querySelector<HTMLElement>("a.open")?.focus();
      }}
    />
  );
}
