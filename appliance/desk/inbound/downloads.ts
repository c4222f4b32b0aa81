import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { defineJob, sweep, worker } from '../../platform/jobs/job.ts';
import { FileTooLarge } from '../../providers/messaging/port.ts';
import { openClient } from '../channels/credentials.ts';
import { findChannel } from '../channels/queries.ts';
import type { Desk } from '../desk.ts';
import { fileColumns, kindOfFile } from '../messages/files.ts';
import { changeMessage, lockMessage } from '../messages/store.ts';
import { messages, type MessageRow } from '../messages/tables.ts';

interface Download {
  tenantId: number;
  messageId: number;
}

/** Tries for about a quarter of an hour. After that an agent can ask again. */
export const downloadFile = defineJob<Download>('message.download', {
  attempts: 11,
  backOff: { first: SECOND, longest: 5 * MINUTE },
  concurrency: 16,
});

/** False if another run of the job got there first. */
async function finish(
  tx: Tx,
  { tenantId, messageId }: Download,
  changes: Partial<MessageRow>,
): Promise<boolean> {
  const found = await tx.table(messages, tenantId).where({ id: messageId }).first();
  const message = found && (await lockMessage(tx, found));
  if (!message || message.file_state === 'ready') return false;
  await changeMessage(tx, message, changes);
  return true;
}

/** A story's link does not say whether it is a picture or a video. */
const kindAsFetched = ({ kind }: MessageRow, file: StoredFile) =>
  kind === 'image' && kindOfFile(file) === 'video' ? 'video' : kind;

/** Or why it cannot be kept. */
async function fetchFile(
  desk: Desk,
  message: MessageRow,
  signal: AbortSignal,
): Promise<StoredFile | 'too-large' | 'no-room'> {
  const client = openClient(
    desk,
    await findChannel(desk.db, message.tenant_id, message.channel_id),
  );
  if (!client.download || !message.file_reference)
    throw new Error('The channel gave no way to fetch the file');
  try {
    const content = await client.download(message.file_reference, signal);
    // It can fail before the store begins to read it, and an unheard error would end the process.
    content.on('error', () => {});
    const given = {
      name: message.file_name ?? '',
      mimeType: message.file_type ?? '',
      maxBytes: limits.incomingFileBytes,
      source: 'channel' as const,
    };
    return await desk.files
      .save(message.tenant_id, content, given)
      .finally(() => content.destroy());
  } catch (error) {
    if (
      error instanceof FileTooLarge ||
      (error instanceof Refusal && error.code === 'ERR_FILE_TOO_LARGE')
    )
      return 'too-large';
    if (error instanceof Refusal && error.code === 'ERR_STORAGE_FULL') return 'no-room';
    throw error;
  }
}

export function downloadWorkers(desk: Desk) {
  const { db } = desk;
  return [
    worker(downloadFile, {
      async run(download, signal) {
        const message = await db
          .table(messages, download.tenantId)
          .where({ id: download.messageId })
          .first();
        // An operator may retry the job after it gave up.
        if (message?.file_state !== 'downloading' && message?.file_state !== 'failed') return;
        const file = await fetchFile(desk, message, signal);
        const used = await db.write((tx) =>
          finish(
            tx,
            download,
            typeof file === 'string'
              ? { file_state: file }
              : { ...fileColumns(file), kind: kindAsFetched(message, file) },
          ),
        );
        if (typeof file !== 'string' && !used) await desk.files.discard([file]);
      },
      async giveUp(tx, download) {
        await finish(tx, download, { file_state: 'failed' });
      },
    }),

    // The row says that a file is wanted, so a lost job loses nothing.
    sweep('message.downloads-due', 30 * MINUTE, async () => {
      const wanted = await db.all<MessageRow>(
        sql`select id, tenant_id from messages where file_state = 'downloading' order by id limit 5000`,
      );
      if (wanted.length === 0) return;
      await db.write(async (tx) =>
        wanted.forEach(({ id, tenant_id }) =>
          tx.enqueue(downloadFile, { tenantId: tenant_id, messageId: id }),
        ),
      );
    }),
  ];
}
