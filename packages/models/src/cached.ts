import { access, constants, mkdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Model, ModelRequest, ModelResponse } from "@eea/core";
import { checkFormatVersion, FORMAT_VERSIONS, toMessage } from "@eea/core/internal/errors";
import { canonicalJson, decodeJsonText, isObject } from "@eea/core/internal/json";
import { sha256Hex } from "@eea/core/internal/text";
import writeFileAtomic from "write-file-atomic";
import { ModelError } from "./model-error";
import { toJsonSchema } from "./request/reply";

/**
 * Keeps a model's valid replies in a folder, one file each, so that no request is paid for twice.
 * A file is named by a digest of the model, its settings, the instructions, the prompt and the
 * schema, and holds only the reply. Failures aren't kept. Processes can share a folder.
 *
 * @example
 * const model = cached(resolveModel("openai:gpt-4o-mini"), ".eea/cache");
 */
export function cached(model: Model, dir: string): Model {
  const folder = resolve(dir);
  const pending = new Map<string, Promise<unknown>>();

  async function answer<Reply>(
    request: ModelRequest<Reply>,
    file: string,
  ): Promise<ModelResponse<Reply>> {
    const stored = request.schema.safeParse(await readEntry(file));
    if (stored.success) return { value: stored.data, cached: true };
    await onDisk(folder, async () => {
      // A folder that can't take the reply should fail before the reply is paid for.
      await mkdir(folder, { recursive: true });
      await access(folder, constants.W_OK);
    });
    const response = await model.generate(request);
    const entry = {
      format_version: FORMAT_VERSIONS.modelCache,
      model: model.id,
      value: response.value,
    };
    await onDisk(folder, () => writeFileAtomic(file, `${JSON.stringify(entry)}\n`));
    return response;
  }

  return {
    id: model.id,
    settings: model.settings,
    async generate<Reply>(request: ModelRequest<Reply>): Promise<ModelResponse<Reply>> {
      const file = join(folder, `${digestRequest(model, request)}.json`);
      // Identical requests run in sequence, so the later ones find the first one's reply.
      const turn = (): Promise<ModelResponse<Reply>> => answer(request, file);
      const response = pending.get(file)?.then(turn, turn) ?? turn();
      pending.set(file, response);
      try {
        return await response;
      } finally {
        if (pending.get(file) === response) pending.delete(file);
      }
    },
  };
}

function digestRequest(model: Model, { system, prompt, schema }: ModelRequest<unknown>): string {
  // The schema's keys stay unsorted: a model writes its fields in that order, which affects them.
  const parts = [model.id, canonicalJson(model.settings), system, prompt, toJsonSchema(schema)];
  return sha256Hex(JSON.stringify(parts));
}

/** A file that is missing or damaged is a miss, and the next reply replaces it. */
async function readEntry(file: string): Promise<unknown> {
  const entry = decodeJsonText(await readFile(file, "utf8").catch(() => undefined));
  if (!isObject(entry)) return undefined;
  try {
    checkFormatVersion("modelCache", entry.format_version, `The cache file ${file}`);
  } catch (error) {
    throw Object.assign(error as Error, { fatal: true });
  }
  return entry.value;
}

async function onDisk(folder: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const message = `Can't write to the model cache in ${folder}: ${toMessage(error)}. Choose another folder.`;
    throw new ModelError("cache_unwritable", message, { fatal: true });
  }
}
