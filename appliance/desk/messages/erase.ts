import { isIn, sql, type Sql } from '../../platform/db/sql.ts';
import { removeFromIndex } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import { messageSearch, type MessageRow } from './tables.ts';

const ROWS_PER_COMMIT = 300;

/** Erases some of a locked conversation's messages, with their files. False if more may be left. */
export async function eraseMessages(tx: Tx, where: Sql): Promise<boolean> {
  const some = await tx.all<Pick<MessageRow, 'id' | 'file_key'>>(
    sql`select id, file_key from messages where ${where} limit ${ROWS_PER_COMMIT}`,
  );
  if (some.length === 0) return true;
  const ids = some.map(({ id }) => id);
  const pictures = await tx.all<{ file_key: string }>(
    sql`select file_key from card_pictures where ${isIn(sql`message_id`, ids)}`,
  );
  discardAfterCommit(
    tx,
    [...some, ...pictures].map(({ file_key }) => file_key),
  );
  removeFromIndex(tx, messageSearch, ids);
  await tx.run(sql`delete from messages where ${isIn(sql`id`, ids)}`);
  return some.length < ROWS_PER_COMMIT;
}
