import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useMutationState,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { LoadStatus } from "../api";
import type { LabelChange } from "../server/requests";

/** More often while the runs are read, since the first screen waits for that. */
const POLL_MS = { reading: 100, ready: 250 };
/** The answers that no label changes. */
const UNCHANGING: readonly unknown[] = ["overview", "comparison", "verdict", "results"];

async function request<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`api/${path}`, init).catch(() => {
    throw new Error(
      "The viewer has stopped. Run eea view again, and open the address that it prints.",
    );
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @param options.keepLast Shows the last answer while the next one loads. */
export function useApi<Answer>(
  path: string,
  options: { keepLast?: boolean } = {},
): UseQueryResult<Answer> {
  return useQuery({
    queryKey: ["api", path],
    queryFn: ({ signal }) => request<Answer>(path, { signal }),
    placeholderData: options.keepLast ? keepPreviousData : undefined,
  });
}

export function useStatus(): UseQueryResult<LoadStatus> {
  return useQuery({
    queryKey: ["status"],
    queryFn: () => request<LoadStatus>("status"),
    refetchInterval: ({ state: { data, error } }) =>
      error || data?.phase === "failed" || data?.shareSearchable === 1
        ? false
        : POLL_MS[data?.phase ?? "reading"],
  });
}

export function useLabelling(place: number): UseMutationResult<unknown, Error, LabelChange> {
  const client = useQueryClient();
  return useMutation({
    mutationKey: ["label", place],
    // One scope keeps the changes in the order that they were made.
    scope: { id: "label" },
    mutationFn: (change) =>
      request(`runs/${place}/label`, {
        method: "PUT",
        body: JSON.stringify(change),
        keepalive: true,
      }),
    onSuccess() {
      // A note is saved at each key, so the page is refreshed only after the last.
      const refetchType = client.isMutating() > 1 ? "none" : "active";
      void client.invalidateQueries({
        predicate: ({ queryKey: [kind, path] }) => kind === "api" && !UNCHANGING.includes(path),
        refetchType,
      });
    },
  });
}

/** The runs whose last change could not be saved. The user may have moved on before it failed. */
export function useUnsavedLabels(): { place: number; message: string }[] {
  const changes = useMutationState({
    filters: { mutationKey: ["label"] },
    select: ({ options, state }) => ({
      place: options.mutationKey?.[1] as number,
      message: state.error?.message,
    }),
  });
  const lastChanges = new Map(changes.map(({ place, message }) => [place, message]));
  return [...lastChanges].flatMap(([place, message]) =>
    message === undefined ? [] : { place, message },
  );
}
