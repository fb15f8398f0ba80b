import {
  createRecordParser,
  decodeJsonText,
  isObject,
  type JsonObject,
} from "@eea/core/internal/json";
import { checkMemory } from "../memory";
import { ByteWindow } from "./byte-window";
import {
  byteBefore,
  CLOSE_LIST,
  CLOSE_OBJECT,
  COMMA,
  OPEN_LIST,
  OPEN_OBJECT,
  QUOTE,
} from "./bytes";
import type { Entry, Place, Problem, StreamedLists } from "./entry";
import * as problems from "./problems";
import { type ScanResult, ValueScanner } from "./value-scanner";

const MAX_RECORD_BYTES = 256 * 2 ** 20;
/** `{},` is 3 bytes in a file and about 60 in memory, so the size alone would allow gigabytes. */
const MAX_RECORD_CONTAINERS = 10_000_000;
/** The least that an object or a list takes in memory. */
const CONTAINER_BYTES = 32;
/** The window makes one text of its bytes, and one of over 128 KiB is slow to allocate. */
const SLICE_BYTES = 2 ** 16;
const LONG_LINE = 2 ** 19;
/** What stands in for the start of an envelope when the members after its list are checked. */
const ENVELOPE_START = '{"":0';
const BYTE_ORDER_MARK = Buffer.from("\ufeff");
const FAILED = Symbol("failed");

export interface SplitterOptions {
  lists: StreamedLists;
  onEntry(entry: Entry): void;
  /** May throw. If it returns, reading goes on, unless the problem is fatal. */
  onProblem(problem: Problem): void;
  maxRecordBytes?: number;
}

/**
 * `top` is between top-level values. `first-item`, `item` and `after-item` are between the items of
 * a list. The `in-` states are inside a value, and the rest inside a broken one.
 */
type State =
  | "top"
  | "first-item"
  | "item"
  | "after-item"
  | "in-value"
  | "in-item"
  | "in-envelope"
  | "bad-line"
  | "skip-line"
  | "skip-indented"
  | "stopped";

/**
 * Splits a stream of JSON into entries, holding no more than one of them. It reads values one after
 * another, whether a line each or pretty-printed. A top-level list gives an entry for each item,
 * and so does one of the `lists` inside a top-level object.
 */
export class JsonSplitter {
  readonly #options: SplitterOptions;
  readonly #listKeys: string[];
  readonly #window = new ByteWindow();
  readonly #scanner = new ValueScanner();
  readonly #parseRecord = createRecordParser();
  #state: State = "top";
  #document = -1;
  #list: { index: number; list?: string; envelope?: JsonObject } | undefined;
  /** The line on which the latest list at the top of the file was closed. */
  #listEnd: number | undefined;
  /** Set once no more bytes will come. The end of a `range` is not the end of its file. */
  #end: "file" | "range" | undefined;

  constructor(options: SplitterOptions) {
    this.#options = options;
    this.#listKeys = Object.keys(options.lists);
  }

  push(chunk: Uint8Array): void {
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      this.#window.append(chunk.subarray(start, start + SLICE_BYTES));
      while (this.#step());
    }
  }

  end(end: "file" | "range" = "file"): void {
    this.#end = end;
    while (this.#step());
  }

  /** Gives false when it needs more bytes. */
  #step(): boolean {
    switch (this.#state) {
      case "top":
        return this.#atTop();
      case "first-item":
      case "item":
      case "after-item":
        return this.#inList();
      case "in-value":
      case "in-item":
      case "in-envelope":
        return this.#inValue();
      case "bad-line":
        return this.#explainLine();
      case "skip-line":
        return this.#window.skipLine() && this.#enter("top");
      case "skip-indented":
        return this.#skipIndented();
      case "stopped":
        return false;
    }
  }

  #enter(state: State): true {
    this.#state = state;
    this.#scanner.reset(state === "in-envelope");
    return true;
  }

  #atTop(): boolean {
    const window = this.#window;
    const byte = window.peek();
    if (byte === undefined) return false;
    if (byte === OPEN_OBJECT) {
      const length = window.lineLength();
      // Between lines of JSON Lines, waiting for the rest of one is cheaper than scanning it.
      if (length === undefined && window.line > 1 && window.size < LONG_LINE && !this.#end)
        return false;
      this.#document++;
      return (length !== undefined && this.#readWholeLine(length)) || this.#enter("in-value");
    }
    if (byte === OPEN_LIST) {
      this.#document++;
      this.#list = { index: 0 };
      window.consume(1);
      return this.#enter("first-item");
    }
    if (this.#listEnd !== undefined && (byte === COMMA || byte === CLOSE_LIST)) {
      this.#report(problems.closedTooSoon(this.#listEnd));
      return this.#enter("stopped");
    }
    // Files that were joined with `cat` have a mark at the start of each part.
    if (byte === BYTE_ORDER_MARK[0] && window.size < 3 && !this.#end) return false;
    if (window.head(3).equals(BYTE_ORDER_MARK)) {
      window.consume(3);
      return true;
    }
    return this.#enter("bad-line");
  }

  /** The fast path for JSON Lines. Whatever it declines, the scanner decides. */
  #readWholeLine(length: number): boolean {
    const window = this.#window;
    if (length > this.#maxBytes) return false;
    if (byteBefore(window.bytes, window.start + length) !== CLOSE_OBJECT) return false;
    const value = this.#parse(length);
    if (value === FAILED) return false;
    for (const key of this.#listKeys) if (Array.isArray((value as JsonObject)[key])) return false;
    this.#options.onEntry({ value, line: window.line, document: this.#document });
    window.consume(length + 1, 1);
    return true;
  }

  #inList(): boolean {
    const byte = this.#window.peek();
    if (byte === undefined) return this.#end !== undefined && this.#cutOff();
    if (byte === CLOSE_LIST && this.#state !== "item") {
      this.#window.consume(1);
      const isInEnvelope = this.#list?.envelope !== undefined;
      if (!isInEnvelope) this.#listEnd = this.#window.line;
      this.#list = undefined;
      return this.#enter(isInEnvelope ? "in-envelope" : "top");
    }
    const isPunctuation = byte === COMMA || byte === CLOSE_LIST;
    if (this.#state !== "after-item" && !isPunctuation) return this.#enter("in-item");
    if (this.#state === "after-item" && byte === COMMA) {
      this.#window.consume(1);
      return this.#enter("item");
    }
    return this.#abandon(problems.unexpectedInList(byte, this.#state === "after-item"));
  }

  #inValue(): boolean {
    const window = this.#window;
    const result = this.#scanner.scan(window.bytes, window.start);
    const { length, containers } = this.#scanner;
    if (length > this.#maxBytes) return this.#abandon(problems.tooLarge(this.#maxBytes));
    if (containers > MAX_RECORD_CONTAINERS)
      return this.#abandon(problems.tooManyContainers(MAX_RECORD_CONTAINERS));
    if (result === "member-list")
      return (this.#state === "in-value" && this.#openMemberList()) || true;
    if (result === "complete") return this.#finishValue();
    return (result !== "more" || this.#end !== undefined) && this.#breakOff(result);
  }

  #openMemberList(): boolean {
    const { length, lines } = this.#scanner;
    const lead = this.#window.head(length).subarray(-128).toString();
    const list = /"(\w+)"\s*:\s*\[$/.exec(lead)?.[1] ?? "";
    if (!this.#listKeys.includes(list)) return false;
    const members = this.#parse(length, "", "]}");
    if (members === FAILED) return false;
    const { [list]: opened, ...envelope } = members as JsonObject;
    if (!Array.isArray(opened) || !this.#options.lists[list]?.(envelope)) return false;
    this.#list = { index: 0, list, envelope };
    this.#window.consume(length, lines);
    return this.#enter("first-item");
  }

  #finishValue(): boolean {
    const { length, lines, containers } = this.#scanner;
    // Nothing can interrupt the parsing of a record that doesn't fit.
    checkMemory(CONTAINER_BYTES * containers);
    const value = this.#parse(length, this.#prefix);
    if (value === FAILED) this.#report(this.#syntaxProblem());
    else if (this.#state !== "in-envelope") {
      this.#options.onEntry({
        value,
        line: this.#window.line,
        document: this.#document,
        ...this.#list,
      });
    }
    this.#window.consume(length, lines);
    if (this.#list) this.#list.index++;
    return this.#enter(this.#list ? "after-item" : "top");
  }

  /** Explains a value whose end can't be found. */
  #breakOff(result: ScanResult): boolean {
    if (result === "too-deep") return this.#abandon(problems.nestsTooDeep());
    if (this.#state === "in-value" && !this.#isPrettyPrinted()) return this.#enter("bad-line");
    if (result === "more") return this.#cutOff();
    return this.#abandon(this.#syntaxProblem());
  }

  /** Waits for the whole line, so that the explanation doesn't depend on where the chunks split. */
  #explainLine(): boolean {
    const window = this.#window;
    const length = window.lineLength();
    if (length === undefined && !this.#end && window.size <= this.#maxBytes) return false;
    const line = window.head(length ?? window.size);
    // Some programs encode an object twice, so that the file is one string.
    const value = line[0] === QUOTE ? decodeJsonText(this.#parse(line.length)) : FAILED;
    if (isObject(value)) {
      this.#options.onEntry({ value, line: window.line, document: ++this.#document });
      return this.#enter("skip-line");
    }
    const isLast = length === undefined && this.#end === "file";
    this.#report(problems.lineProblem(line, this.#place(), isLast));
    return this.#enter("skip-line");
  }

  #cutOff(): false {
    this.#report(problems.FILE_CUT_OFF);
    this.#enter("stopped");
    return false;
  }

  /** Gives up on the current value. Only at the top level can the next one be found with certainty. */
  #abandon(problem: problems.Cause): boolean {
    const isFatal = this.#state !== "in-value";
    this.#report({ ...problem, isFatal });
    if (isFatal) return this.#enter("stopped");
    if (!this.#isPrettyPrinted()) return this.#enter("skip-line");
    this.#window.consume(1);
    return this.#enter("skip-indented");
  }

  /** Skips to the next line that starts with a brace. */
  #skipIndented(): boolean {
    const window = this.#window;
    const length = window.lineLength();
    if (length === undefined) window.consume(window.size);
    if (length === undefined || length + 1 === window.size) return false;
    window.skipLine();
    return window.bytes[window.start] !== OPEN_OBJECT || this.#enter("top");
  }

  #isPrettyPrinted(): boolean {
    return /^\{[ \t\r]*\n(?!\{)/.test(this.#window.head(64).toString());
  }

  #parse(length: number, prefix = "", suffix = ""): unknown {
    try {
      return this.#parseRecord(prefix + this.#window.text(length) + suffix);
    } catch {
      return FAILED;
    }
  }

  #place(): Place {
    return { line: this.#window.line, index: this.#list?.index, list: this.#list?.list };
  }

  #syntaxProblem(): Problem {
    const bytes = this.#window.head(this.#scanner.length);
    return problems.syntaxProblem(bytes, this.#place(), this.#prefix);
  }

  #report(problem: Problem): void {
    const start = this.#window.line === 1 ? this.#window.head(16).toString() : "";
    this.#options.onProblem({ ...this.#place(), ...problem, ...problems.explainUnmarked(start) });
  }

  get #prefix(): string {
    return this.#state === "in-envelope" ? ENVELOPE_START : "";
  }

  get #maxBytes(): number {
    return this.#options.maxRecordBytes ?? MAX_RECORD_BYTES;
  }
}
