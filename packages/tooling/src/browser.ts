import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./requirements";

/** The system's Chromium, headless and with its own network traffic switched off. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram("chromium"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      "--disable-sync",
    ],
  });
}
