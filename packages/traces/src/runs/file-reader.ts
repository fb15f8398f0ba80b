import type { Entry, Problem } from "../bytes/json/entry";
import { requireObject } from "../bytes/json/fields";
import { describeProblem } from "../bytes/located-error";
import type { Part } from "../bytes/sources";
import { detectFormat, formatNamed, shows, unknownFormat } from "../formats/detect";
import type { EntryReader, TraceFormat } from "../formats/trace-format";
import type { RunCollector } from "./run-collector";
import { isOwnOutput } from "./side-files";

/** A log may open with bookkeeping. If this many entries show no format, none will. */
const UNDECIDED_LIMIT = 1000;

/** Finds the format of one file from its first entries, and hands it all of them. */
export class FileReader {
  readonly #part: Part;
  readonly #path: string;
  #mayBeOther: boolean;
  readonly #collector: RunCollector;
  /** What came before the format was known, in order. */
  #undecided: (Entry | Problem)[] = [];
  #consumer: EntryReader | undefined;
  #runs = 0;
  #isEmpty = true;
  /** Set when the file was skipped whole, so that the rest of it needs no reading. */
  isStopped = false;

  /** @param mayBeOther Whether the file, if it is in a folder, may well be in no trace format. */
  constructor(part: Part, collector: RunCollector, mayBeOther: boolean) {
    this.#part = part;
    this.#path = part.path;
    this.#mayBeOther = mayBeOther && part.isOptional === true;
    this.#collector = collector;
    if (part.format !== undefined) this.#consumer = this.#open(formatNamed(part.format));
  }

  add(item: Entry | Problem): void {
    if (this.isStopped) return;
    this.#isEmpty = false;
    if (this.#consumer === undefined) this.#decide(item);
    else if ("cause" in item) {
      this.#runs++;
      this.#refuse(item);
    } else {
      try {
        this.#consumer.add(item);
      } catch (error) {
        this.#collector.refuseError(error, this.#path, item);
      }
    }
  }

  finish(): void {
    if (this.#undecided.length > 0) this.#refuseFile();
    if (this.#isEmpty && !this.isStopped) {
      if (this.#part.isOptional) this.leaveOut();
      else this.#refuse({ code: "no_runs", cause: "there are no runs in it" });
    }
    try {
      this.#consumer?.finish?.();
    } catch (error) {
      this.#collector.refuseError(error, this.#path);
    }
  }

  /** Skips the whole file as one that holds no traces. */
  leaveOut(): void {
    this.#collector.stats.leftOut.push(this.#path);
    this.#stop();
  }

  #decide(item: Entry | Problem): void {
    const earlier = this.#undecided;
    earlier.push(item);
    const { from, skipInvalid } = this.#collector.settings;
    if ("cause" in item) {
      if (!this.#mayBeOther && (item.isFatal || !skipInvalid)) this.#refuse(item);
      if (!this.#mayBeOther && from !== undefined) this.#consumer = this.#open(formatNamed(from));
    } else {
      try {
        if (this.#part.isOptional && earlier.length === 1 && isOwnOutput(item))
          this.#mayBeOther = true;
        const format = this.#chooseFormat(item);
        this.#consumer = format && this.#open(format);
      } catch (error) {
        this.#collector.refuseError(error, this.#path, item);
        this.#stop();
      }
    }
    if (this.#consumer !== undefined) {
      this.#undecided = [];
      for (const held of earlier) this.add(held);
    } else if (this.#undecided.length >= UNDECIDED_LIMIT) this.#refuseFile();
  }

  #chooseFormat(entry: Entry): TraceFormat | undefined {
    const { from } = this.#collector.settings;
    if (from === undefined) return detectFormat(entry);
    const named = formatNamed(from);
    return this.#mayBeOther && !shows(entry, named) ? undefined : named;
  }

  #refuseFile(): void {
    const first = this.#undecided[0] as Entry | Problem;
    const problem = { ...("cause" in first ? first : unknownFormat(first)), path: this.#path };
    const { stats } = this.#collector;
    if (!this.#mayBeOther) this.#collector.refuse(problem);
    else if (problem.code === "unreadable_file") stats.unreadable.push(describeProblem(problem));
    else stats.leftOut.push(this.#path);
    this.#stop();
  }

  #refuse(problem: Problem): void {
    this.#collector.refuse({ ...problem, path: this.#path });
  }

  #stop(): void {
    this.#undecided = [];
    this.isStopped = true;
  }

  #open(format: TraceFormat): EntryReader {
    const [part, collector] = [this.#part, this.#collector];
    switch (format.unit) {
      case "record":
        return {
          add: (entry) => {
            // Counted before it is read, so that skipping a record doesn't renumber the later ones.
            const ordinal = this.#runs++;
            collector.addRecord(format.read(entry), {
              format,
              part,
              ordinal,
              original: entry.value,
              place: entry,
            });
          },
        };
      case "file":
        return format.open((record, original) => {
          collector.addRecord(record, { format, part, ordinal: this.#runs++, original });
        }, part);
      case "trace":
        return {
          add({ value }) {
            for (const [runId, piece] of format.split(requireObject(value), collector.settings))
              collector.pieces.add({ format: format.name, path: part.path, runId, piece });
          },
        };
    }
  }
}
