import { commandModel } from "../agents/llm/command-model";
import { llmAgent } from "../agents/llm/llm-agent";
import { defineAgent } from "../agents/protocol/define-agent";

defineAgent(llmAgent(commandModel(process.argv.slice(2))));
