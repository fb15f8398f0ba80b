import { useSearchParams } from "wouter";
import type { RunQuery } from "../server/requests";

/** A list's parameters as a URL holds them, with the runs that are picked to go side by side. */
export type Params = { [Key in keyof RunQuery | "picked" | "event" | "runs" | "view"]?: string };

type Values = { [Key in keyof Params]?: string | number | undefined };

export function withParams(path: string, params: Values): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return search === "" ? path : `${path}?${search}`;
}

export function useParams(): Params {
  const [params] = useSearchParams();
  return Object.fromEntries(params);
}

/** The parameters that decide which runs a list holds, and in what order. */
export function pickQuery(params: Params): Params {
  const { picked: _picked, event: _event, page: _page, ...query } = params;
  return query;
}

export const listUrl = (params: Values = {}): string => withParams("/runs", params);
export const runUrl = (place: number, params: Values = {}): string =>
  withParams(`/runs/${place}`, params);
export const taskUrl = (task: string): string => withParams("/side-by-side", { task });
