import { Readable } from 'node:stream';
import type { Capabilities } from '../../contract/capabilities.ts';
import { limits } from '../../contract/limits.ts';
import { capabilitiesOf } from '../../desk/channels/capabilities.ts';
import { findChannel } from '../../desk/channels/queries.ts';
import type { Desk } from '../../desk/desk.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import type { Turn } from '../bots/bot.ts';

export const capabilitiesAt = async (
  { db, providers }: Desk,
  ticket: TicketRow,
): Promise<Capabilities> =>
  capabilitiesOf(providers, await findChannel(db, ticket.tenant_id, ticket.channel_id));

/** Stores a file for this turn to send. */
export async function keepFile(
  { files }: Desk,
  { ticket, made }: Turn<unknown>,
  content: Buffer | Readable,
  given: { name: string; mimeType: string },
): Promise<StoredFile> {
  const source = content instanceof Readable ? content : Readable.from([content]);
  const file = await files.save(ticket.tenant_id, source, {
    ...given,
    maxBytes: limits.agentUploads.file,
  });
  made.push(file);
  return file;
}

/** Null if it cannot be had, is a page, or is too large for the channel. Its link can go instead. */
export async function fetchFile(
  desk: Desk,
  turn: Turn<unknown>,
  url: string,
  name?: string,
): Promise<StoredFile | null> {
  const { fileBytes, imageBytes } = await capabilitiesAt(desk, turn.ticket);
  try {
    const { status, headers, body } = await desk.outbound.request(url, {
      timeout: MINUTE,
      maxBytes: fileBytes,
      signal: turn.signal,
    });
    body.on('error', () => {});
    const mimeType = headers['content-type']?.split(';')[0] ?? '';
    if (status >= 300 || mimeType === 'text/html') {
      body.destroy();
      return null;
    }
    const file = await keepFile(desk, turn, body, {
      name: name ?? new URL(url).pathname,
      mimeType,
    });
    if (
      file.size > 0 &&
      file.size <= ((file.mimeType.startsWith('image/') && imageBytes) || fileBytes)
    )
      return file;
    await desk.files.discard([file]);
    return null;
  } catch {
    turn.signal.throwIfAborted();
    return null;
  }
}
