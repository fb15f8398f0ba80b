import { resolveModel } from "@eea/models";
import { llmAgent } from "../llm/llm-agent";
import { defineAgent } from "../protocol/define-agent";

defineAgent(llmAgent(resolveModel(process.argv[2] ?? "")));
