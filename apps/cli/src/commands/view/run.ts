import { fileURLToPath } from "node:url";
import { startViewer, type ViewerOptions } from "@eea/viewer";
import openInBrowser from "open";
import { startReading } from "../../terminal/input";
import { clearProgress, tell } from "../../terminal/messages";

type ViewFlags = Omit<ViewerOptions, "pageFolder"> & { open: boolean };

export async function runView(paths: string[], { open, ...flags }: ViewFlags): Promise<void> {
  // The build puts the page beside the bundle.
  const pageFolder = fileURLToPath(new URL("viewer", import.meta.url));
  const viewer = await startViewer(paths, { ...startReading(flags).options, pageFolder });

  process.stdout.write(`${viewer.url}\n`);
  tell("note", `Showing ${viewer.subject}. Labels go to ${viewer.labelsFile}. Ctrl-C stops.`);
  if (open && process.stdout.isTTY)
    openInBrowser(viewer.url).catch(() => tell("hint", "Open the address in a browser."));
  try {
    await viewer.loaded;
    clearProgress();
  } catch (error) {
    viewer.close();
    throw error;
  }
}
