import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { LIMITS } from "./code-limits";

export interface Submission {
  code: string;
  functionName: string;
  /** Each as JSON. The right outputs stay outside, where the code can't find them. */
  inputs: string[];
}

export interface Execution {
  /** The results as JSON, up to the first failure. */
  outputs: string[];
  /** Continues "The code …". */
  failure?: string;
}

/** Node has this global, but TypeScript declares it only among the browser's. */
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => never };

const PAGES_PER_MIB = 16;
const STEPS_PER_POLL = 10_000;

/**
 * Calls a function from JSON to JSON. It is made before the submission runs, so it holds the real
 * `JSON`. NaN and Infinity are spelled out, or a report would show them as null.
 */
const CALLER = `((parse, stringify) => (run, input) => {
  const result = run(parse(input));
  const json = stringify(result, (_, value) =>
    typeof value === "number" && value - value !== 0 ? "" + value : value);
  return (json ?? "undefined").slice(0, ${LIMITS.resultCharacters});
})(JSON.parse, JSON.stringify)`;

/**
 * Runs code in a new QuickJS engine that is given nothing of the host. The engine has its own
 * memory, which is collected as a whole, so its handles need no disposing.
 *
 * @param onStart Called when the engine has loaded, and the code's own time begins.
 */
export async function runInQuickJs(
  submission: Submission,
  onStart: () => void,
): Promise<Execution> {
  // QuickJS's own memory limit misses some allocations. The size of its address space can't.
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * PAGES_PER_MIB,
    maximum: LIMITS.memoryMiB * PAGES_PER_MIB,
  });
  const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  let steps = 0;
  const runtime = engine.newRuntime({
    maxStackSizeBytes: LIMITS.stackKiB * 1024,
    interruptHandler: () => {
      steps += STEPS_PER_POLL;
      return steps > LIMITS.steps;
    },
  });
  const context = runtime.newContext();
  const caller = context.evalCode(CALLER).unwrap();
  // Code that exports its function in the CommonJS way needs these two.
  context.evalCode("globalThis.module = { exports: (globalThis.exports = {}) };");
  onStart();

  const outputs: string[] = [];
  const failed = (when: string, error: QuickJSHandle): Execution => ({
    outputs,
    failure:
      steps > LIMITS.steps ? "ran past the limit on steps" : `${when} ${describe(context, error)}`,
  });
  const { code, functionName, inputs } = submission;
  const loaded = context.evalCode(code, "answer.js", { type: "global" });
  if (loaded.error) return failed("failed to load with", loaded.error);
  const found = context.evalCode(
    `typeof ${functionName} === "function" ? ${functionName} : module.exports.${functionName} ?? module.exports`,
  );
  if (found.error || context.typeof(found.value) !== "function") {
    return { outputs, failure: `defines no function ${functionName}` };
  }
  for (const input of inputs) {
    const result = context.callFunction(
      caller,
      context.undefined,
      found.value,
      context.newString(input),
    );
    if (result.error) return failed("threw", result.error);
    outputs.push(context.getString(result.value));
  }
  return { outputs };
}

function describe(context: QuickJSContext, error: QuickJSHandle): string {
  // With no memory left for an error object, QuickJS throws null.
  const text = context.getString(error);
  return text === "" || text === "null" ? "InternalError: out of memory" : text;
}
