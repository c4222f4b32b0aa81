import { settingsOf } from '../../accounts/settings/settings.ts';
import { userLeft } from '../../accounts/users/actions.ts';
import { holdActiveUser } from '../../accounts/users/queries.ts';
import type { Database } from '../../platform/db/database.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { defineJob, worker } from '../../platform/jobs/job.ts';
import { lockTicket } from '../tickets/access.ts';
import { moveTicket } from '../tickets/move.ts';
import { tickets } from '../tickets/tables.ts';
import { lockContact } from './actions.ts';
import { announceContact } from './events.ts';
import { contacts } from './tables.ts';

/** For locked contacts. Tickets carry their contact's owner, so that visibility needs no join. */
export async function transferAll(
  tx: Tx,
  tenantId: number,
  contactIds: number[],
  userId: number | null,
): Promise<void> {
  if (userId) await holdActiveUser(tx, tenantId, userId);
  await tx.table(contacts, tenantId).whereIn('id', contactIds).update({ wallet_user_id: userId });
  const { DirectTicketsToWallets } = await settingsOf(tx, tenantId);
  for (const id of await tx
    .table(tickets, tenantId)
    .whereIn('contact_id', contactIds)
    .orderBy('id')
    .pluck('id')) {
    const ticket = await lockTicket(tx, tenantId, id);
    // One that was waiting for the former owner, or for anyone, now waits for the new one.
    const wasDirected =
      ticket.user_id === null ? DirectTicketsToWallets : ticket.user_id === ticket.wallet_user_id;
    const follows = ticket.status === 'pending' && wasDirected;
    await moveTicket(tx, ticket, {
      wallet_user_id: userId,
      user_id: follows ? userId : ticket.user_id,
      // No bot hears a ticket that is kept for someone.
      is_bot: ticket.is_bot && !(follows && userId),
    });
  }
}

export async function setWallet(
  tx: Tx,
  tenantId: number,
  contactId: number,
  userId: number | null,
): Promise<void> {
  const before = await lockContact(tx, tenantId, contactId);
  await transferAll(tx, tenantId, [contactId], userId);
  announceContact(tx, before, before.wallet_user_id);
}

export const listWallets = (db: Database, tenantId: number) =>
  db.all<{ id: number; name: string; count: number }>(sql`
    select u.id, u.name, count(*) as count from contacts c join users u on u.id = c.wallet_user_id
    where c.tenant_id = ${tenantId} and c.erased_at is null group by u.id, u.name order by u.name`);

const CONTACTS_PER_COMMIT = 50;

const emptyWallet = defineJob<{ tenantId: number; userId: number }>('wallet.empty');

/** A deactivated user keeps their wallet for when they are back. */
export const emptyDeletedWallet = on(userLeft, async (tx, user) => {
  if (user.deleted_at !== null)
    tx.enqueue(emptyWallet, { tenantId: user.tenant_id, userId: user.id });
});

export const walletWorker = (db: Database) =>
  worker(emptyWallet, {
    run: (owner) =>
      db.write(async (tx) => {
        const ids = await tx
          .table(contacts, owner.tenantId)
          .where({ wallet_user_id: owner.userId })
          .limit(CONTACTS_PER_COMMIT)
          .pluck('id');
        for (const id of ids) await setWallet(tx, owner.tenantId, id, null);
        if (ids.length === CONTACTS_PER_COMMIT) tx.enqueue(emptyWallet, owner);
      }),
  });
