"""An agent in plain Python: it stores sentences, and answers from the one that fits best.

    eea harness run --agent 'python3 examples/harness/agent.py' --levels L1
"""

import itertools
import json
import re
import sys

request_ids = itertools.count(1)

CANDIDATES = {
    "number": r"\d[\d,]*(?:\.\d+)?",
    "date": r"\d{4}-\d\d-\d\d|\d+ [A-Z][a-z]+ \d{4}|[A-Z][a-z]+ \d+, \d{4}",
    "text": r"[A-Z][\w-]+(?: [A-Z][\w-]+)*",
}


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def memory(method, **params):
    """Calls the harness. It sends nothing else while a request is open, so the next line is the reply."""
    send(id=next(request_ids), method=f"memory.{method}", params=params)
    reply = json.loads(sys.stdin.readline())
    if "error" in reply:
        raise RuntimeError(reply["error"]["message"])
    return reply["result"]


def learn(params):
    for item in params["items"]:
        for number, sentence in enumerate(re.split(r"(?<=[.!?])\s+", item["content"])):
            memory("put", key=f"{item['id']}/{number}", content=sentence)
    return {}


def answer(params):
    """Gives the first value of the right type that the best sentence has and the question lacks."""
    question, pattern = params["question"], CANDIDATES.get(params["answer_type"])
    if pattern:
        for item in memory("search", query=question, limit=1)["items"]:
            for value in re.findall(pattern, item["content"]):
                if value.lower().removeprefix("the ") not in question.lower():
                    return {"answer": value, "confidence": 0.6}
    return {"answer": None}


HANDLERS = {
    "initialize": lambda params: {},
    "learn": learn,
    "answer": answer,
    "shutdown": lambda params: {},
}

sys.stdin.reconfigure(encoding="utf-8")
for line in sys.stdin:
    request = json.loads(line)
    handler = HANDLERS.get(request["method"])
    if handler:
        send(id=request["id"], result=handler(request["params"]))
    else:
        send(id=request["id"], error={"code": -32601, "message": "Method not found"})
