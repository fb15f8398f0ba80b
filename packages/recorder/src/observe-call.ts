type CallEnding = { result: unknown } | { thrown: unknown };

/** Makes a call and reports how it ends, while the caller gets just what it would have got. */
export function observeCall(call: () => unknown, report: (outcome: CallEnding) => void): unknown {
  const succeed = (result: unknown): unknown => {
    report({ result });
    return result;
  };
  const fail = (thrown: unknown): never => {
    report({ thrown });
    throw thrown;
  };

  let value: unknown;
  try {
    value = call();
  } catch (thrown) {
    fail(thrown);
  }
  switch (classify(value)) {
    case "value":
      return succeed(value);
    case "promise":
      // Listening to the tool's own promise would hide a rejection that the caller forgot to handle.
      return (value as Promise<unknown>).then(succeed, fail);
    case "extended promise":
      // The caller may need its other members, such as `kill`, so it gets the original.
      (value as Promise<unknown>).then(succeed, (thrown) => report({ thrown }));
      return value;
    case "thenable":
      // A query builder runs its query on each `then`, so its outcome can't be observed.
      return value;
  }
}

function classify(value: unknown): "value" | "promise" | "extended promise" | "thenable" {
  try {
    if (typeof (value as PromiseLike<unknown> | undefined)?.then !== "function") return "value";
    // Not `instanceof`, which fails across realms, as under Jest.
    if (Object.prototype.toString.call(value) !== "[object Promise]") return "thenable";
    const promise = value as Promise<unknown>;
    const isPlain = promise.constructor.name === "Promise" && Object.keys(promise).length === 0;
    return isPlain ? "promise" : "extended promise";
  } catch {
    return "value";
  }
}
