import type { Failure } from '../../contract/messages.ts';
import { MINUTE } from '../../platform/clock.ts';
import { sql, Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { announceChannel } from './events.ts';
import { channelTraffic, type ChannelRef, type ChannelRow } from './tables.ts';

/** Writes at most once a minute, or every message of a channel would wait for this one row. */
export async function noteTraffic(
  tx: Tx,
  channel: ChannelRef,
  column: 'last_received_at' | 'last_sent_at',
): Promise<void> {
  const [name, cameIn] = [new Sql(column), column === 'last_received_at'];
  const changed = await tx.run(sql`
    update channels set ${name} = ${tx.now}, silent_restarts = ${cameIn ? 0 : sql`silent_restarts`}
    where id = ${channel.id} and (${name} is null or ${name} < ${tx.now - MINUTE})`);
  if (!changed) return;
  announceChannel(tx, channel);
  if (cameIn)
    await tx.insertIfNew(channelTraffic, {
      tenant_id: channel.tenant_id,
      channel_id: channel.id,
      at: tx.now,
    });
}

export const noteDown = (tx: Tx, { id }: ChannelRef, since: number) =>
  tx.run(
    sql`update channels set down_since = ${since} where id = ${id} and status = 'connected' and down_since is null`,
  );

/** A reconnection of seconds, such as a hand-over between processes, must not hide the last real gap. */
export const backUp = ({ down_since }: ChannelRow, now: number): Partial<ChannelRow> => ({
  down_since: null,
  ...(down_since !== null &&
    now - down_since >= MINUTE && { was_down_from: down_since, was_down_to: now }),
});

export async function flagChannel(
  tx: Tx,
  channel: ChannelRef,
  column: 'is_pausing_new_chats' | 'is_lacking_ffmpeg',
  value: boolean,
): Promise<void> {
  const name = new Sql(column);
  if (
    await tx.run(
      sql`update channels set ${name} = ${value} where id = ${channel.id} and ${name} <> ${value}`,
    )
  )
    announceChannel(tx, channel);
}

/** Each further try to start a chat brings the number closer to a ban. */
export async function pauseIfBarred(
  tx: Tx,
  { tenant_id, channel_id }: { tenant_id: number; channel_id: number },
  failure: Failure | null,
): Promise<void> {
  if (failure?.reason === 'new-chats-barred')
    await flagChannel(tx, { id: channel_id, tenant_id }, 'is_pausing_new_chats', true);
}
