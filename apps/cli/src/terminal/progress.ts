import { showProgress } from "./messages";

const DELAY_MS = 1000;
const REDRAW_MS = 100;
const BAR_LENGTH = 24;

/**
 * A progress bar on standard error. It shows only on a terminal, and only once the work has lasted a
 * second. Whatever is printed next removes it.
 *
 * @returns A function to call with the share that is done, or `null` if that is unknown.
 */
export function progressBar(label: string): (share: number | null, detail?: string) => void {
  let nextDraw = Date.now() + DELAY_MS;
  return (share, detail = "") => {
    if (!process.stderr.isTTY || process.env.TERM === "dumb" || Date.now() < nextDraw) return;
    nextDraw = Date.now() + REDRAW_MS;
    const filled = "█"
      .repeat(Math.round(Math.min(1, share ?? 0) * BAR_LENGTH))
      .padEnd(BAR_LENGTH, "░");
    showProgress(
      share === null
        ? `${label} ${detail}`
        : `${label} ${filled} ${Math.floor(share * 100)}% ${detail}`,
    );
  };
}
