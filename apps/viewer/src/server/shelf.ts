import { basename, resolve } from "node:path";
import type { ResultRow } from "../api";
import { Library } from "./library";
import { listResultFolders, summarizeResult } from "./results/result-folder";

/** Each keeps an index of its runs. */
const MOST_OTHERS_OPEN = 3;

/** The runs that the viewer was started on, and the project's other results, which open when they are asked for. */
export class Shelf {
  /** By the name of the folder, with the one that was used last at the end. */
  readonly #others = new Map<string, Promise<Library>>();

  readonly hasResults: boolean;

  constructor(readonly first: Library) {
    this.hasResults = listResultFolders(first.contents.folder).length > 0;
  }

  listResults(): ResultRow[] {
    return listResultFolders(this.first.contents.folder).map(summarizeResult);
  }

  /** Only a listed folder opens, so a request never names a path. */
  open(name: string): Promise<Library> | undefined {
    const library = this.#others.get(name) ?? this.#start(name);
    if (library === undefined) return undefined;
    this.#others.delete(name);
    this.#others.set(name, library);
    for (const old of [...this.#others.keys()].slice(0, -MOST_OTHERS_OPEN)) this.#close(old);
    return library;
  }

  close(): void {
    this.first.close();
    for (const name of [...this.#others.keys()]) this.#close(name);
  }

  #start(name: string): Promise<Library> | undefined {
    const own = this.first.contents.folder;
    const { folder } = listResultFolders(own).find((it) => basename(it.folder) === name) ?? {};
    if (folder === undefined) return undefined;
    // Two libraries must not write one file of labels.
    if (own !== undefined && resolve(own) === resolve(folder)) return Promise.resolve(this.first);
    return Library.open([folder], { reading: {} }).then((library) => {
      // The library's status has the error, for its page to show.
      library.load().catch(() => undefined);
      return library;
    });
  }

  #close(name: string): void {
    this.#others.get(name)?.then(
      (library) => library !== this.first && library.close(),
      () => undefined,
    );
    this.#others.delete(name);
  }
}
