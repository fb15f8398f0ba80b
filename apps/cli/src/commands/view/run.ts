import { fileURLToPath } from "node:url";
import { startViewer } from "@eea/viewer";
import openInBrowser from "open";
import type { InputFlags } from "../../options/input";
import { startReading } from "../../terminal/input";
import { clearProgress, tell } from "../../terminal/messages";

interface ViewFlags extends InputFlags {
  baseline?: string[];
  only?: string[];
  saveLabels?: string;
  port?: number;
  open: boolean;
}

export async function runView(paths: string[], flags: ViewFlags): Promise<void> {
  const { baseline, only, saveLabels, port } = flags;
  // The build puts the page beside the bundle.
  const pageFolder = fileURLToPath(new URL("viewer", import.meta.url));
  const { options } = startReading(flags);
  const viewer = await startViewer(paths, {
    ...options,
    baseline,
    only,
    saveLabels,
    port,
    pageFolder,
  });

  process.stdout.write(`${viewer.url}\n`);
  tell("note", `Showing ${viewer.subject}. Labels go to ${viewer.labelsFile}. Ctrl-C stops.`);
  if (flags.open && process.stdout.isTTY)
    openInBrowser(viewer.url).catch(() => tell("hint", "Open the address in a browser."));
  try {
    await viewer.loaded;
    clearProgress();
  } catch (error) {
    viewer.close();
    throw error;
  }
}
