"""An agent on OpenAI's own client, with no tracing."""

import json

from openai import OpenAI

client = OpenAI()


def run(request):
    messages = request["messages"]
    while True:
        with client.chat.completions.stream(
            model="gpt-4o", messages=messages, stream_options={"include_usage": True}
        ) as stream:
            message = stream.get_final_completion().choices[0].message
        if not message.tool_calls:
            return message.content
        messages.append(message)
        for call in message.tool_calls:
            item = json.loads(call.function.arguments)["item"]
            messages.append({"role": "tool", "tool_call_id": call.id, "content": f"item {item}"})
