import { defineAgent } from "../agents/protocol/define-agent";
import { readerAgent } from "../agents/reader/reader-agent";

const { learn, answer } = readerAgent();
defineAgent({ learn, answer });
