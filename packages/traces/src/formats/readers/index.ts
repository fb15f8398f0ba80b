import type { TraceFormat } from "../trace-format";
import { adkEval } from "./adk-eval";
import { adkSession } from "./adk-session";
import { atif } from "./atif";
import { braintrust } from "./braintrust";
import { claudeCode } from "./claude-code";
import { codex } from "./codex";
import { codexExec } from "./codex-exec";
import { geminiCli } from "./gemini-cli";
import { inspect } from "./inspect";
import { jaeger } from "./jaeger";
import { langfuse } from "./langfuse";
import { langsmith } from "./langsmith";
import { miniSweAgent } from "./mini-swe-agent";
import { mlflow } from "./mlflow";
import { openaiAgentsSpans } from "./openai-agents-spans";
import { otelSpans } from "./otel-spans";
import { otlp } from "./otlp";
import { pi } from "./pi";
import { sweAgent } from "./swe-agent";
import { tauBench } from "./tau-bench";
import { tau2 } from "./tau2";
import { TRANSCRIPT_FORMATS } from "./transcripts";

/** Every format but the native one, which is tried last: others have `events` or `trajectory` too. */
export const IMPORTED_FORMATS: readonly TraceFormat[] = [
  otlp,
  jaeger,
  otelSpans,
  langsmith,
  langfuse,
  mlflow,
  braintrust,
  openaiAgentsSpans,
  adkSession,
  adkEval,
  ...TRANSCRIPT_FORMATS,
  claudeCode,
  codex,
  codexExec,
  geminiCli,
  pi,
  atif,
  sweAgent,
  miniSweAgent,
  inspect,
  tauBench,
  tau2,
];
