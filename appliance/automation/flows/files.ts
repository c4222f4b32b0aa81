import { Refusal } from '../../contract/errors.ts';
import { fileIdsIn, flowLimits } from '../../contract/flow-graph.ts';
import { fromJson } from '../../platform/db/json.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { attachmentColumns } from '../../platform/files/attachment.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { filesOf, lockFlow } from './queries.ts';
import { flowFiles, type FlowFileRow, type FlowRow } from './tables.ts';

export async function dropFiles(tx: Tx, rows: FlowFileRow[]): Promise<void> {
  if (rows.length === 0) return;
  await tx.run(
    sql`delete from flow_files where ${isIn(
      sql`id`,
      rows.map(({ id }) => id),
    )}`,
  );
  discardAfterCommit(
    tx,
    rows.map(({ file_key }) => file_key),
  );
}

export const keepFile = (tx: Tx, { id, tenant_id }: FlowRow, file: StoredFile) =>
  tx.insert(flowFiles, { ...attachmentColumns(file), tenant_id, flow_id: id });

const bytesIn = (rows: FlowFileRow[]) => rows.reduce((sum, row) => sum + (row.file_size ?? 0), 0);

/** A file that was taken out of the draft stays while there is room, so that undo brings it back. */
export async function addFile(
  tx: Tx,
  tenantId: number,
  id: number,
  file: StoredFile,
): Promise<FlowFileRow> {
  const flow = await lockFlow(tx, tenantId, id);
  const ids = fileIdsIn(fromJson(flow.draft));
  const rows = await filesOf(tx, flow);
  const room =
    flowLimits.fileBytes - file.size - bytesIn(rows.filter((row) => ids.includes(row.id)));
  if (room < 0) throw new Refusal('ERR_FLOW_FILES_TOO_LARGE', { limit: flowLimits.fileBytes });
  const spare = rows.filter((row) => !ids.includes(row.id) && row.last_version === null);
  if (bytesIn(spare) > room) await dropFiles(tx, spare);
  return keepFile(tx, flow, file);
}
