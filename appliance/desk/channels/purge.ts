import { HOUR } from '../../platform/clock.ts';
import { sql, Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { defineJob, type Worker } from '../../platform/jobs/job.ts';
import { conversations } from '../contacts/tables.ts';
import type { Desk } from '../desk.ts';
import { eraseMessages } from '../messages/erase.ts';
import { dropPending } from '../schedules/actions.ts';
import { eraseTicket } from '../tickets/erase.ts';
import { tickets } from '../tickets/tables.ts';
import { purgingChannel } from './hooks.ts';
import { release } from './release.ts';
import { channels, type ChannelRow } from './tables.ts';

const STEPS_PER_COMMIT = 20;
const LEFTOVERS = [
  'parked_payloads',
  'receipts',
  'templates',
  'vault_entries',
  'channel_traffic',
  'channel_requests',
];

export const purgeChannels = defineJob<null>('channel.purge', { concurrency: 1 });

/** Erases a little of the channel's history. True once there is none. */
async function eraseSome(tx: Tx, { id, tenant_id }: ChannelRow): Promise<boolean> {
  for (let step = 0; step < STEPS_PER_COMMIT; step++) {
    const conversation = await tx.lock(conversations, sql`channel_id = ${id}`);
    if (!conversation) return true;
    if (!(await eraseMessages(tx, sql`conversation_id = ${conversation.id}`))) return false;
    await dropPending(tx, sql`conversation_id = ${conversation.id}`);
    const ticket = await tx
      .table(tickets, tenant_id)
      .where({ conversation_id: conversation.id })
      .first();
    if (ticket) await eraseTicket(tx, ticket);
    else await tx.table(conversations, tenant_id).where({ id: conversation.id }).delete();
  }
  return false;
}

/** Empties deleted channels. One that has no secrets and no conversations is done. */
export const purgeWorker = (desk: Desk): Worker => ({
  job: purgeChannels,
  every: HOUR,
  async run(_payload, signal) {
    const { db, log } = desk;
    const deleted = await db.all<ChannelRow>(sql`
      select * from channels where deleted_at is not null
        and (secrets <> '' or exists (select 1 from conversations where channel_id = channels.id))`);
    for (const channel of deleted) {
      await db.write((tx) => tx.call(purgingChannel, channel));
      await release(desk, channel).catch((error: unknown) =>
        log.warn({ error, channelId: channel.id }, 'the service was not told of a deleted channel'),
      );
      while (!(await db.write((tx) => eraseSome(tx, channel)))) signal.throwIfAborted();
      await db.write(async (tx) => {
        for (const table of LEFTOVERS)
          await tx.run(sql`delete from ${new Sql(table)} where channel_id = ${channel.id}`);
        await tx.update(channels, channel, { secrets: '', account_id: null, account_label: null });
      });
    }
  },
});
