import { groupBy } from "@eea/core/internal/collections";
import { invalidOption } from "@eea/core/internal/errors";
import { mapKey } from "@eea/core/internal/text";
import { checkMemory, heapLimit, heapUsed } from "../../bytes/memory";
import { type Extent, SpillFile } from "../../bytes/spill-file";
import { findOpenEnds, type OpenEnds, resumeTrace } from "../../formats/spans/resumed-traces";
import { mergeParts, type TracePart } from "../../formats/spans/trace-part";
import { type Bucket, BucketWriter, bytesIn, readBucket } from "./bucket-writer";
import { linkRuns } from "./link-runs";

/** The pieces of one trace, folded into one, and where the first was found. */
export interface PieceGroup {
  format: string;
  path: string;
  runId: string;
  piece: TracePart;
  /** Its place in the input. */
  order?: number;
}

/** A whole group that waits for its turn, or for the rest of its run. */
export interface Waiting {
  order: number;
  ends?: OpenEnds;
  group: PieceGroup | Extent;
}

/** Makes a group's run at once, if the order of runs doesn't matter. Gives `false` if it could not. */
export type TakeEarly = (group: PieceGroup) => boolean;

const DEFAULT_MEMORY_MB = 128;
/** Once it spills, few pieces are held, so that they die young and cost the garbage collector little. */
const PIECES_PER_CHECK = 1024;
/** Parsed and assembled, a group takes up to this many times the bytes of its JSON. */
const EXPANSION = 8;

export class PieceStore {
  readonly file: SpillFile;
  /** How many bytes the pieces may add to the heap. */
  readonly #allowed = allowedBytes();
  #groups = new Map<string, PieceGroup>();
  #latest: PieceGroup | undefined;
  #isSpilling = false;
  #writer: BucketWriter | undefined;
  #waiting: Waiting[] = [];
  #pieces = 0;
  #order = 0;
  /** The size of the heap at which spilling begins. */
  #heapLimit: number | undefined;

  /** @param options.inMemory Never spills, for a job that sends its groups to another machine. */
  constructor(options: { file?: SpillFile; inMemory?: boolean } = {}) {
    this.file = options.file ?? new SpillFile();
    if (options.inMemory) this.#heapLimit = Number.POSITIVE_INFINITY;
  }

  add(group: PieceGroup): void {
    group.order = this.#order++;
    // The spans of a trace mostly come together, and comparing two ids is quicker than hashing one.
    if (this.#latest?.runId === group.runId) mergeParts(this.#latest.piece, group.piece);
    else this.#latest = fold(this.#groups, group);
    if (this.#pieces++ % PIECES_PER_CHECK === 0 && (this.#isSpilling || this.#isFull()))
      this.#spill();
  }

  /** Begins a part of the input that other threads read the neighbors of. */
  beginPart(index: number): void {
    this.#spill();
    this.#order = index * 2 ** 32;
  }

  takeGroups(): PieceGroup[] {
    const groups = [...this.#groups.values()];
    this.#groups = new Map();
    this.#latest = undefined;
    return groups;
  }

  /** Everything so far by bucket, or no buckets if there was no piece. */
  takeBuckets(): Bucket[] {
    this.#spill();
    const buckets = this.#writer?.finish() ?? [];
    this.#writer = undefined;
    return buckets;
  }

  /** Folds a bucket's pieces into whole groups, and gives those that must wait. */
  sortOut(bucket: Bucket, takeEarly?: TakeEarly): Waiting[] {
    checkMemory(EXPANSION * bytesIn(bucket));
    const pieces = readBucket(bucket, this.file) as PieceGroup[];
    const groups = new Map<string, PieceGroup>();
    for (const group of pieces.sort(byOrder)) fold(groups, group);
    const isOnDisk = bucket.some((it) => typeof it !== "string");
    return [...groups.values()].flatMap((group) => {
      const ends = findOpenEnds(group.piece);
      if (ends === undefined && takeEarly?.(group)) return [];
      const order = group.order ?? 0;
      return {
        order,
        ends,
        group: isOnDisk ? this.file.write(Buffer.from(JSON.stringify(group))) : group,
      };
    });
  }

  addWaiting(waiting: readonly Waiting[]): void {
    for (const item of waiting) this.#waiting.push(item);
  }

  /**
   * The groups that are whole runs, in the order of the input. It gives `undefined` where it has
   * only done some work, so that its caller can pause.
   */
  *drain(takeEarly?: TakeEarly): Generator<PieceGroup | undefined> {
    for (const bucket of this.#isSpilling ? this.takeBuckets() : []) {
      this.addWaiting(this.sortOut(bucket, takeEarly));
      yield;
    }
    for (const group of this.takeGroups()) {
      const ends = findOpenEnds(group.piece);
      this.#waiting.push({ order: group.order ?? 0, ends, group });
    }
    const waiting = this.#waiting.splice(0).sort(byOrder);
    const origins = linkRuns(waiting);
    const resumers = groupBy(origins.keys(), (item) => origins.get(item));
    // Taken from the end, so that each is freed once its run is made.
    waiting.reverse();
    for (let item = waiting.pop(); item; item = waiting.pop()) {
      if (origins.has(item)) continue;
      const group = this.#load(item);
      for (const next of resumers.get(item)?.map((it) => this.#load(it)) ?? [])
        resumeTrace(group.piece, next.piece, next.runId);
      yield group;
    }
  }

  #load({ group }: Waiting): PieceGroup {
    return Array.isArray(group) ? JSON.parse(this.file.read(group)) : group;
  }

  #isFull(): boolean {
    const used = heapUsed();
    this.#heapLimit ??= used + Math.min(this.#allowed, heapLimit() / 8);
    return used >= this.#heapLimit;
  }

  #spill(): void {
    this.#isSpilling = true;
    for (const group of this.takeGroups()) {
      this.#writer ??= new BucketWriter(this.file, this.#allowed);
      this.#writer.add(group.runId, group);
    }
  }
}

function fold(groups: Map<string, PieceGroup>, group: PieceGroup): PieceGroup {
  const key = mapKey(group.runId);
  const known = groups.get(key);
  if (known === undefined) groups.set(key, group);
  else mergeParts(known.piece, group.piece);
  return known ?? group;
}

function byOrder(a: { order?: number }, b: { order?: number }): number {
  return (a.order ?? 0) - (b.order ?? 0);
}

function allowedBytes(): number {
  const given = process.env.EEA_SPAN_MEMORY_MB;
  const megabytes = given ? Number(given) : DEFAULT_MEMORY_MB;
  if (megabytes >= 0) return megabytes * 1e6;
  throw invalidOption(`EEA_SPAN_MEMORY_MB must be a number from 0 up, not "${given}".`);
}
