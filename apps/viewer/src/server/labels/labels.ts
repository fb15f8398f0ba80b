import type { Warning } from "@eea/core";
import { groupBy } from "@eea/core/internal/collections";
import { hashText, plural } from "@eea/core/internal/text";
import { type RunName, withFullPath } from "@eea/traces/internal";
import type { UserLabel } from "../../api";
import type { LabelFile, LabelRow } from "./label-file";

/** The user's labels, joined to the runs. A run is known by its place in the input. */
export class Labels {
  readonly #files: readonly [LabelFile, ...LabelFile[]];
  #listRuns = (): readonly RunName[] => [];
  /** By fingerprint and by id. Each is made when a row first needs it. */
  readonly #places: { [Key in keyof RunName]?: Map<string, number[]> } = {};
  /** The files that have a row for each labelled run. */
  #holders = new Map<number, Set<LabelFile>>();
  /** The labels that stray files have, which are no holders. */
  #strays = new Map<number, LabelRow>();
  #labels = new Map<number, UserLabel>();
  #sample: number[] | undefined;
  #lastChange: Promise<unknown> = Promise.resolve();
  #unmatched = 0;

  /** @param files New labels go to the first. A label that another holds is changed there. */
  constructor(files: readonly [LabelFile, ...LabelFile[]]) {
    this.#files = files;
  }

  get path(): string {
    return this.#files[0].path;
  }

  /** The file that a change of this run's label goes to, or the first of them. */
  pathFor(place: number): string {
    const [file = this.#files[0]] = this.#holders.get(place) ?? [];
    return file.path;
  }

  /** The rows of all the files. It rejects if one can't be read. */
  async listRows(): Promise<RunName[]> {
    return (await Promise.all(this.#files.map((file) => file.read()))).flat();
  }

  /** Call it before the first `read`. The runs are listed only once a label or a sample needs them. */
  joinTo(listRuns: () => readonly RunName[]): void {
    this.#listRuns = listRuns;
  }

  /** Of several rows for a run, one with its fingerprint counts, and then the latest. */
  async read(): Promise<void> {
    const labels = new Map<number, LabelRow>();
    const strays = new Map<number, LabelRow>();
    const holders = new Map<number, Set<LabelFile>>();
    const rank = (row: LabelRow): string => `${Number(row.fingerprint !== "")} ${row.labelledAt}`;
    this.#unmatched = 0;
    for (const file of this.#files) {
      for (const row of await file.read()) {
        const places = this.#findPlaces(row, file);
        if (places.length === 0 && file === this.#files[0]) this.#unmatched++;
        const rows = file.isStray ? strays : labels;
        for (const place of places) {
          const other = rows.get(place);
          if (other === undefined || rank(row) >= rank(other)) rows.set(place, row);
          if (file.isStray) continue;
          holders.set(place, (holders.get(place) ?? new Set<LabelFile>()).add(file));
        }
      }
    }
    this.#labels = new Map();
    for (const [place, { success, note, isRandom }] of new Map([...strays, ...labels]))
      if (success !== null || note) this.#labels.set(place, { success, note, isRandom });
    this.#holders = holders;
    this.#strays = strays;
  }

  /** After a `read`. */
  at(place: number): UserLabel | undefined {
    return this.#labels.get(place);
  }

  /** Resolves once the change is on disk. Changes are made in the order asked. */
  change(place: number, change: Partial<UserLabel>): Promise<void> {
    const done = this.#lastChange.then(async () => {
      const [holders, stray] = [this.#holders.get(place), this.#strays.get(place)];
      // The first change of a stray label copies the rest of it.
      const base = holders ? undefined : stray;
      const whole = {
        success: change.success === undefined ? base?.success : change.success,
        note: change.note ?? base?.note,
        isRandom: change.isRandom || base?.isRandom,
      };
      for (const file of holders ?? [this.#files[0]]) {
        const findRuns = (runId: string): RunName[] =>
          this.#findPlaces({ runId, fingerprint: "" }, file).map(
            (at) => this.#listRuns()[at] as RunName,
          );
        await file.change(this.#listRuns()[place] as RunName, whole, findRuns, stray !== undefined);
      }
      await this.read();
    });
    this.#lastChange = done.catch(() => undefined);
    return done;
  }

  /**
   * The runs that were labelled in a random sample, and then the others by a hash of their fingerprints.
   * So the order is random, and a new run takes a place without moving the rest.
   */
  drawSample(size: number): number[] {
    if (this.#sample === undefined) {
      const keys = this.#listRuns().map(
        ({ fingerprint }, place) =>
          hashText(fingerprint) - (this.at(place)?.isRandom ? 2 ** 32 : 0),
      );
      this.#sample = [...keys.keys()].sort((a, b) => (keys[a] as number) - (keys[b] as number));
    }
    return this.#sample.slice(0, size);
  }

  /** After a `read`. */
  get warnings(): Warning[] {
    const message = `${plural(this.#unmatched, "row")} of ${this.path} matched none of these runs. Such rows are kept.`;
    return this.#unmatched > 0 ? [{ code: "unmatched_labels", message }] : [];
  }

  #findPlaces({ runId, fingerprint }: RunName, file: LabelFile): number[] {
    if (fingerprint) return this.#placesBy("fingerprint").get(fingerprint) ?? [];
    const byId = this.#placesBy("runId");
    const fromFile = withFullPath(runId, file.path);
    // Ids recur from one folder to the next. In a file about other runs too, only a path is certain.
    if (!file.isForInput) return fromFile === runId ? [] : (byId.get(fromFile) ?? []);
    return byId.get(fromFile) ?? byId.get(withFullPath(runId)) ?? [];
  }

  #placesBy(key: keyof RunName): Map<string, number[]> {
    const readName = (place: number): string => {
      const { runId, fingerprint } = this.#listRuns()[place] as RunName;
      return key === "runId" ? withFullPath(runId) : fingerprint;
    };
    this.#places[key] ??= groupBy(this.#listRuns().keys(), readName);
    return this.#places[key];
  }
}
