import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { invalidOption, OperationError, parseWith, toMessage } from "@eea/core/internal/errors";
import { triageShape } from "@eea/core/internal/triage";
import type { ReadOptions } from "@eea/traces";
import { getRequestListener } from "@hono/node-server";
import { createApp } from "./app";
import { Library } from "./library";
import { findNewestResult } from "./results/result-folder";
import { Shelf } from "./shelf";

export interface ViewerOptions extends ReadOptions {
  /** The folder of the built page. */
  pageFolder: string;
  /** Earlier runs to compare with. */
  baseline?: readonly string[];
  /** Globs for the tools that change something, as for triage. */
  only?: readonly string[];
  /** The CSV file to save labels in. */
  saveLabels?: string;
  /** By default a free one. */
  port?: number;
}

export interface Viewer {
  /** It holds the token, so whoever has it can read the runs. */
  url: string;
  /** The paths or, for a result folder, that and what kind it is. */
  subject: string;
  labelsFile: string;
  /** Settles when all runs are read and searchable. It rejects if the input is bad. */
  loaded: Promise<void>;
  close(): void;
}

/**
 * Serves runs to a browser on this machine, as `eea view` does. It resolves as soon as it listens,
 * and the page shows the progress of reading. Without paths it shows the project's newest result.
 */
export async function startViewer(
  given: readonly string[],
  options: ViewerOptions,
): Promise<Viewer> {
  const { pageFolder, baseline, only, saveLabels, port = 0, ...reading } = options;
  const paths = given.length > 0 ? given : [findNewestResult()];
  if (paths.includes("-") && baseline?.includes("-"))
    throw invalidOption("Only one side can come from standard input.");
  const library = await Library.open(paths, {
    baseline,
    only: parseWith(triageShape.only, only, "only"),
    saveLabels,
    reading,
  });
  const shelf = new Shelf(library);

  const token = randomBytes(16).toString("hex");
  const server = createServer(
    getRequestListener(createApp(shelf, token, pageFolder).fetch, {
      overrideGlobalObjects: false,
    }),
  );
  const close = (): void => {
    server.close().closeAllConnections();
    shelf.close();
  };
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    close();
    const message = `Could not listen on port ${port}: ${toMessage(cause)}`;
    throw new OperationError("port_unavailable", message, { cause });
  }
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`;
  const { title, kind, labelsFile } = library.status;
  const newest = given.length === 0 ? "the newest result, " : "";
  const subject = kind === null ? title : `${newest}${title} (${kind})`;
  return { url, subject, labelsFile, loaded: library.load(), close };
}
