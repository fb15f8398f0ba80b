import type { JsonObject } from "@eea/core/internal/json";

/** Where something is in its file. */
export interface Place {
  /** Absent in a binary file. */
  line?: number;
  /** Its position in the list that holds it, from 0. Absent for a value at the top of the file. */
  index?: number;
  /** The key of that list, when the list is a member of an object, as in `{"runs": […]}`. */
  list?: string;
}

/** One value of a file: a value at its top, or an item of a list that was opened for streaming. */
export interface Entry extends Place {
  value: unknown;
  /** Which of the file's top-level values this is, or is an item of, from 0. */
  document: number;
  /** The members that come before the list, in the object that holds it. */
  envelope?: JsonObject;
}

/** Something that can't be read. Plain data, so that it can come back from a worker. */
export interface Problem extends Place {
  code: string;
  cause: string;
  /** Whether what follows is unreadable too, so that skipping would lose an unknown amount. */
  isFatal?: boolean;
  /** Whether it is only a comma between records, so that skipping it loses none. */
  isStrayComma?: boolean;
}

/**
 * Lists to read item by item when they are a member of a top-level object, by their key. Each has a
 * test that is given the members before the list. If it says no, the object is read whole.
 */
export type StreamedLists = Readonly<Record<string, (before: JsonObject) => boolean>>;
