import { truncate } from "@eea/core/internal/text";
import { FINDING_WORDS } from "@eea/report/internal";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { Link, useLocation } from "wouter";
import { FACETS, type Overview } from "../../api";
import { isComposing } from "../parts/keyboard";
import { listUrl, type Params, pickQuery } from "../urls";
import { MEASURES } from "./run-table";

type Options = [value: string, name: string][];

const TYPING_PAUSE_MS = 150;

function listMenus(
  { report, facets, measures }: Overview,
  params: Params,
): [keyof Params, string, Options][] {
  const findings = report.findings
    .filter(({ runs }) => runs)
    .map(({ kind }): Options[number] => [kind, FINDING_WORDS[kind].name]);
  const plain = (values: readonly string[]): Options =>
    values.map((value) => [value, truncate(value, 80)]);
  return [
    [
      "finding",
      "Finding",
      [
        ["any", "Any finding"],
        ["probably_failed", "Probably failed"],
        ...findings,
        ["failed_call", "A failed call"],
      ],
    ],
    [
      "group",
      "Error",
      report.errorGroups.map(({ tool, message }, index) => [
        String(index),
        truncate(`${tool}: ${message}`, 80),
      ]),
    ],
    [
      "outcome",
      "Outcome",
      [
        ["passed", "Passed"],
        ["failed", "Failed"],
        ["unknown", "No outcome"],
      ],
    ],
    [
      "labelled",
      "Your label",
      [
        ["yes", "Labelled"],
        ["no", "Not labelled"],
      ],
    ],
    ...FACETS.map((facet): [keyof Params, string, Options] => [
      facet,
      facet.replace(/^./, (letter) => letter.toUpperCase()),
      plain(facets[facet].length > 1 || params[facet] ? facets[facet] : []),
    ]),
    [
      "failing",
      "Failing tool",
      params.failing === undefined ? [] : [[params.failing, `${params.failing} failed`]],
    ],
    ["variant", "Variant", plain(params.variant === undefined ? [] : [params.variant])],
    ["task", "Task", plain(params.task === undefined ? [] : [params.task])],
    [
      "sample",
      "Sample",
      params.sample === undefined ? [] : [[params.sample, `Random ${params.sample}`]],
    ],
    [
      "sort",
      "Sort",
      measures.flatMap(
        (sort): Options =>
          sort === "queue" ? [] : [[sort, `By ${MEASURES[sort].name.toLowerCase()}`]],
      ),
    ],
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
