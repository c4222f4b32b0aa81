import { DAY } from '../../platform/clock.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Vault } from '../../providers/messaging/port.ts';
import type { Desk } from '../desk.ts';
import type { ChannelRef, ChannelRow } from './tables.ts';

interface VaultRow {
  tenant_id: number;
  channel_id: number;
  key: string;
  secret: string;
  /** Null keeps it for as long as the channel is paired. */
  expires_at: number | null;
}

export const vaultEntries = defineTable<VaultRow>('vault_entries', {
  tenant: 'tenant_id',
  key: ['channel_id', 'key'],
  secrets: ['secret'],
  retention: { from: 'expires_at', days: 0 },
});

export async function emptyVault(tx: Tx, channel: ChannelRef): Promise<void> {
  await tx.run(sql`delete from vault_entries where channel_id = ${channel.id}`);
}

export function vaultOf({ db, secrets }: Desk, channel: ChannelRow, holder?: string): Vault {
  // A former owner's keys are stale, and would break the session that the new one has.
  const write = (action: (tx: Tx) => Promise<void>) =>
    db.write(async (tx) => {
      await tx.lockName(`vault ${channel.id}`);
      const isLost =
        holder &&
        (await tx.first(
          sql`select 1 from channel_leases where channel_id = ${channel.id} and holder <> ${holder}`,
        ));
      if (!isLost) await action(tx);
    });
  const owner = (key: string) => `vault:${channel.key}:${key}`;
  const among = (keys: readonly string[]) =>
    sql`channel_id = ${channel.id} and ${isIn(sql`key`, keys)}`;
  return {
    async get(keys) {
      const rows = await db.all<VaultRow>(
        sql`select key, secret from vault_entries where ${among(keys)}`,
      );
      return new Map(
        rows.flatMap(({ key, secret }) => {
          const value = secrets.open(owner(key), secret);
          return value === null ? [] : [[key, value] as const];
        }),
      );
    },

    set(entries, options) {
      const sealed = [...entries].flatMap(([key, value]) =>
        value === null ? [] : [{ key, secret: secrets.seal(owner(key), value) }],
      );
      return write(async (tx) => {
        await tx.run(sql`delete from vault_entries where ${among([...entries.keys()])}`);
        const common = {
          tenant_id: channel.tenant_id,
          channel_id: channel.id,
          expires_at: options ? tx.now + options.days * DAY : null,
        };
        await tx.insertAll(
          vaultEntries,
          sealed.map((entry) => ({ ...common, ...entry })),
        );
      });
    },

    clear: () => write((tx) => emptyVault(tx, channel)),
  };
}
