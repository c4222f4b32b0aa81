import { audit, type Author } from '../../accounts/audit/audit.ts';
import type { ChannelMessages } from '../../contract/channel-messages.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { findChannel } from '../channels/queries.ts';
import { channels, type ChannelRow } from '../channels/tables.ts';

const SILENT: ChannelMessages = {
  acceptMessage: '',
  transferMessage: '',
  farewellMessage: '',
  audioMessage: '',
  autoCloseMinutes: 0,
  autoCloseMessage: '',
  ratingMessage: '',
  ratingWaitMinutes: 60,
  ratingIntervalHours: 24,
  ratingReplies: ['', '', '', '', ''],
};

export const automaticOf = ({ automatic }: Pick<ChannelRow, 'automatic'>): ChannelMessages => ({
  ...SILENT,
  ...fromJson(automatic),
});

/** What a ticket's channel says by itself. */
export async function automaticFor(
  db: Reader,
  { channel_id }: { channel_id: number },
): Promise<ChannelMessages> {
  const channel = await db.first<ChannelRow>(
    sql`select automatic from channels where id = ${channel_id}`,
  );
  return channel ? automaticOf(channel) : SILENT;
}

export async function changeAutomatic(
  tx: Tx,
  author: Author,
  id: number,
  changes: Partial<ChannelMessages>,
): Promise<ChannelMessages> {
  await tx.lock(channels, sql`tenant_id = ${author.tenantId} and id = ${id}`);
  const channel = await findChannel(tx, author.tenantId, id);
  const automatic = { ...automaticOf(channel), ...changes };
  await tx.update(channels, channel, { automatic: toJson(automatic) });
  await audit(tx, author, 'channel.changed', id, { fields: ['automatic'] });
  return automatic;
}
