import type { Author } from '../../accounts/audit/audit.ts';
import { fileIdsIn } from '../../contract/flow-graph.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import type { Platform } from '../../platform/platform.ts';
import { createFlow } from './actions.ts';
import { keepFile } from './files.ts';
import { filesOf, findFlow } from './queries.ts';
import { flows, type FlowRow } from './tables.ts';

/** The copy is a draft that is used nowhere, with files of its own. */
export async function duplicateFlow(
  { db, files }: Platform,
  author: Author,
  id: number,
  name: string,
): Promise<FlowRow> {
  const { tenantId } = author;
  const source = await findFlow(db, tenantId, id);
  const used = fileIdsIn(fromJson(source.draft));
  const copies = new Map<number, StoredFile>();
  try {
    for (const row of await filesOf(db, source)) {
      const file = fileOf(row);
      if (file && used.includes(row.id)) copies.set(row.id, await files.copy(tenantId, file));
    }
    return await db.write(async (tx) => {
      const flow = await createFlow(tx, author, { name, description: source.description });
      const newIds = new Map<number | null, number>();
      for (const [oldId, file] of copies) newIds.set(oldId, (await keepFile(tx, flow, file)).id);
      const graph = fromJson(source.draft);
      for (const each of graph.steps.flatMap(({ interactions }) => interactions))
        if (each.type === 'media') each.fileId = newIds.get(each.fileId) ?? null;
      return tx.update(flows, flow, { draft: toJson(graph) });
    });
  } catch (error) {
    await files.discard([...copies.values()]);
    throw error;
  }
}
