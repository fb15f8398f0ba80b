import { findProgram } from "@eea/runtime";

/** A Python function as a persistent agent. It is given to `python -c`, so that there is no file to ship. */
const WORKER = String.raw`
import contextlib, gc, importlib, importlib.util, json, os, sys, traceback, types

# The protocol keeps the real input and output, so that nothing the agent prints or reads can spoil it.
requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

target, _, name = sys.argv.pop().rpartition(":")
if target.endswith(".py"):
    sys.path.insert(0, os.path.dirname(os.path.abspath(target)))
    spec = importlib.util.spec_from_file_location(os.path.basename(target)[:-3], target)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
else:
    module = importlib.import_module(target)
function = getattr(module, name)
if not callable(function):
    sys.exit(f"{name} in {target} is not a function")
providers, searches, loop = [], 0, None


def find_providers():
    """An instrumentor may have been given a provider that is not the global one."""
    global searches
    sdk = sys.modules.get("opentelemetry.sdk.trace")
    if sdk and not providers and searches < 3:
        searches += 1
        providers.extend(it for it in gc.get_objects() if issubclass(type(it), sdk.TracerProvider))
    return providers


def flush():
    logs = sys.modules.get("opentelemetry._logs")
    for provider in find_providers() + ([logs.get_logger_provider()] if logs else []):
        getattr(provider, "force_flush", lambda: None)()


def join(pieces):
    """An agent that streams its reply has done nothing until that is read."""
    return "".join(pieces) if all(isinstance(it, str) for it in pieces) else pieces


async def gather(stream):
    return join([piece async for piece in stream])


def call(request):
    global loop
    result = function(request)
    if isinstance(result, types.GeneratorType):
        result = join(list(result))
    if isinstance(result, types.AsyncGeneratorType):
        result = gather(result)
    if isinstance(result, types.CoroutineType) or hasattr(result, "__await__"):
        # One loop serves every turn, since async clients stay bound to the loop that they first ran in.
        loop = loop or importlib.import_module("asyncio").new_event_loop()
        result = loop.run_until_complete(result)
    return result


def describe(error):
    """The message with its causes, and the status and headers of a provider's error among them."""
    chain = []
    while error is not None and error not in chain:
        chain.append(error)
        inner = getattr(error, "exceptions", None) or [None]
        error = error.__cause__ or inner[0]
    found = {"message": ": ".join(f"{type(it).__name__}: {it}".rstrip(": ") for it in chain)}
    for link in chain:
        response = getattr(link, "response", None)
        fields = [getattr(it, key, None) for it in (link, response) for key in ("status_code", "status", "code")]
        status = next((int(it) for it in fields if isinstance(it, int) and 400 <= it < 600), None)
        kinds = {kind.__name__ for kind in type(link).__mro__}
        if kinds & {"ConnectionError", "APIConnectionError", "ConnectError", "ConnectTimeout", "URLError"}:
            status = status or 503
        if "RateLimitError" in kinds:
            status = status or 429
        if status:
            headers = getattr(response, "headers", None) or getattr(link, "headers", None) or {}
            waits = {key.lower(): value for key, value in headers.items() if key.lower().startswith("retry-after")}
            return {**found, "status": status, "headers": waits}
    return found


def as_json(value):
    return value.model_dump(mode="json") if hasattr(value, "model_dump") else str(value)


def answer(request):
    for key in ("trial", "now", "seed"):
        if key in request:
            os.environ["EEA_" + key.upper()] = str(request[key])
    # A span around the turn shows that none of its spans was lost.
    tracers = [provider.get_tracer("eea") for provider in find_providers()]
    try:
        with tracers[-1].start_as_current_span("turn") if tracers else contextlib.nullcontext():
            return {"output": json.loads(json.dumps(call(request), default=as_json), parse_constant=str)}
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        traceback.print_exc()
        return {"error": describe(error)}
    finally:
        flush()


with contextlib.suppress(KeyboardInterrupt):
    for line in requests:
        request = json.loads(line)
        request_id = request.pop("request_id")
        result = {"output": None} if "ready" in request else answer(request)
        answers.write(json.dumps({"request_id": request_id, **result}) + "\n")
        answers.flush()
`;

/** The command for `agent.py:run` or `package.module:run`. Some systems have only `python3`. */
export function pythonCommand(target: string, cwd: string): string[] {
  return [findPython(cwd) ?? "python", "-c", WORKER, target];
}

export function findPython(cwd: string): string | undefined {
  return findProgram("python", cwd) ?? findProgram("python3", cwd);
}
