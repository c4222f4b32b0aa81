import { hostname } from 'node:os';
import { SECOND } from '../../platform/clock.ts';
import { sql, type Sql } from '../../platform/db/sql.ts';
import { sharedNow } from '../../platform/db/time.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { isDeadNeighbour, MACHINE } from '../../platform/neighbours.ts';
import { randomToken } from '../../platform/secrets.ts';
import { noteDown } from './health.ts';
import type { ChannelRef } from './tables.ts';

/** Leases follow the database's clock: they are about processes being alive, and hosts' clocks differ. */
export const LEASE = 20 * SECOND;

export interface Lease {
  holder: string | null;
  expires_at: number | null;
}

export const newHolderName = () => `${hostname()} ${process.pid} ${randomToken(6)} ${MACHINE}`;

function hasDied(holder: string): boolean {
  const [machine, , pid] = holder.split(' ').reverse();
  return isDeadNeighbour(machine, Number(pid));
}

/** `now` is by the clock that set `expires_at`. */
export const isFree = ({ holder, expires_at }: Lease, now = Date.now()) =>
  holder === null || (expires_at ?? 0) <= now || hasDied(holder);

/** Succeeds only if the lease is still as it was `seen`. */
export async function takeLease(
  tx: Tx,
  channel: ChannelRef,
  holder: string,
  seen: Lease,
): Promise<boolean> {
  const taken = await tx.run(sql`
    insert into channel_leases (tenant_id, channel_id, holder, expires_at)
    values (${channel.tenant_id}, ${channel.id}, ${holder}, ${sharedNow(tx)} + ${LEASE})
    on conflict (channel_id) do update set holder = excluded.holder, expires_at = excluded.expires_at
    where channel_leases.holder = ${seen.holder} and channel_leases.expires_at = ${seen.expires_at}`);
  // Its holder died, some time after renewing it.
  if (taken > 0 && seen.expires_at !== null) await noteDown(tx, channel, seen.expires_at - LEASE);
  return taken > 0;
}

export const renewLeases = (tx: Tx, holder: string) =>
  tx.run(
    sql`update channel_leases set expires_at = ${sharedNow(tx)} + ${LEASE} where holder = ${holder}`,
  );

export const renewLease = (tx: Tx, holder: string, channelId: number) =>
  tx.run(
    sql`update channel_leases set expires_at = ${sharedNow(tx)} + ${LEASE} where holder = ${holder} and channel_id = ${channelId}`,
  );

export const dropLease = (tx: Tx, holder: string, channelId: number) =>
  tx.run(sql`delete from channel_leases where holder = ${holder} and channel_id = ${channelId}`);

export const dropLeases = (tx: Tx, holder: string) =>
  tx.run(sql`delete from channel_leases where holder = ${holder}`);

/** A condition that keeps a process which lost a channel from writing as its owner. */
export const holdsLease = (holder: string, channelId: number): Sql =>
  sql`exists (select 1 from channel_leases l where l.channel_id = ${channelId} and l.holder = ${holder})`;
