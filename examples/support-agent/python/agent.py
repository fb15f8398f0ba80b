"""A support agent on OpenAI's Agents SDK, with no EEA code in it. It needs openai-agents,
openinference-instrumentation-openai-agents, opentelemetry-sdk and opentelemetry-exporter-otlp-proto-http."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from agents import Agent, RunContextWrapper, Runner, function_tool, set_default_openai_api
from openinference.instrumentation.openai_agents import OpenAIAgentsInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
# This takes the place of the SDK's own exporter, which would upload each trace to OpenAI.
OpenAIAgentsInstrumentor().instrument(tracer_provider=provider, exclusive_processor=True)
set_default_openai_api("chat_completions")


def query(shop, sql, order):
    with closing(sqlite3.connect(shop.context["database"])) as connection, connection:
        connection.row_factory = sqlite3.Row
        rows = connection.execute(sql, [order]).fetchall()
        return json.dumps(dict(rows[0]) if rows else None)


@function_tool
def get_order(shop: RunContextWrapper, order: str) -> str:
    """Gives an order's status, and the days since its delivery."""
    return query(shop, "SELECT status, days FROM orders WHERE id = ?", order)


@function_tool
def cancel_order(shop: RunContextWrapper, order: str) -> str:
    """Cancels an order."""
    return query(shop, "UPDATE orders SET status = 'cancelled' WHERE id = ? RETURNING status", order)


@function_tool
def issue_refund(shop: RunContextWrapper, order: str) -> str:
    """Refunds an order."""
    return query(shop, "UPDATE orders SET status = 'refunded' WHERE id = ? RETURNING status", order)


agent = Agent(
    name="support",
    model="gpt-4o-mini",
    instructions=(Path(__file__).parent.parent / "prompt.txt").read_text(),
    tools=[get_order, cancel_order, issue_refund],
)


async def run(turn):
    result = await Runner.run(agent, turn["messages"], context=turn["env"])
    return result.final_output
