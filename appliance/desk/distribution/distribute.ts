import { userAvailable } from '../../accounts/presence/presence.ts';
import { listQueues } from '../../accounts/queues/queues.ts';
import { settingsOf } from '../../accounts/settings/settings.ts';
import { userChannels, userQueues, users } from '../../accounts/users/tables.ts';
import type { Distribution } from '../../contract/settings.ts';
import type { ActivityType } from '../../contract/tickets.ts';
import { SECOND } from '../../platform/clock.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { sweep, worker } from '../../platform/jobs/job.ts';
import type { Desk } from '../desk.ts';
import { lockTicket } from '../tickets/access.ts';
import { assignTicket, greetAsAccepted } from '../tickets/lifecycle.ts';
import { tickets } from '../tickets/tables.ts';
import { chooseAgent, hasRoom, servesQueue, type Agent, type Waiting } from './choice.ts';
import { distributeTicket, distributeTickets, DISTRIBUTING, wakeDistribution } from './wake.ts';

const LOOKED_AT = 500;
const GIVEN_PER_COMMIT = 20;

async function agentsAtWork(tx: Tx, tenantId: number): Promise<Agent[]> {
  const present = await tx
    .table(users, tenantId)
    .where({ is_active: true, is_paused: false })
    .where('online_until', '>', tx.now);
  if (present.length === 0) return [];
  const [inQueues, onChannels] = [
    await tx.table(userQueues, tenantId),
    await tx.table(userChannels, tenantId),
  ];
  const loads = await tx.all<{ user_id: number; open: number }>(sql`
    select user_id, sum(total) as open from ticket_counts where tenant_id = ${tenantId} and status = 'open' and not is_group group by user_id`);
  return present.map(({ id, profile, max_open_tickets }) => ({
    id,
    profile,
    queueIds: inQueues.filter(({ user_id }) => user_id === id).map(({ queue_id }) => queue_id),
    channelIds: onChannels
      .filter(({ user_id }) => user_id === id)
      .map(({ channel_id }) => channel_id),
    open: loads.find(({ user_id }) => user_id === id)?.open ?? 0,
    cap: max_open_tickets,
  }));
}

/** Such a ticket can go round agents who are all away from their desks, and each round must not greet the customer. */
async function wasTakenBack(tx: Tx, { id }: Waiting): Promise<boolean> {
  const last = await tx.first<{ type: ActivityType }>(sql`
    select type from ticket_activities where ticket_id = ${id} and type <> 'accessed' order by id desc limit 1`);
  return last?.type === 'auto-returned';
}

/** Hands out a company's waiting tickets, oldest first, while anyone has room. Those that are being dealt with in bulk are left. */
async function distribute(tx: Tx, tenantId: number): Promise<void> {
  // Two rounds at once would each see the same free slot.
  await tx.lockName(`distribution ${tenantId}`);
  const agents = (await agentsAtWork(tx, tenantId)).filter(hasRoom);
  if (agents.length === 0) return;
  const usual = (await settingsOf(tx, tenantId)).autoDistribution;
  const queues = await listQueues(tx, tenantId);
  const modeOf = (queueId: number | null) =>
    queues.find(({ id }) => id === queueId)?.distribution ?? usual;
  const served = [null, ...queues.map(({ id }) => id)].filter(
    (id) => modeOf(id) !== 'none' && agents.some((agent) => servesQueue(agent, id)),
  );
  const waiting = await tx.all<Waiting>(sql`
    select id, queue_id, channel_id, returned_by_id from tickets
    where tenant_id = ${tenantId} and status = 'pending' and user_id is null and not is_group and not is_bot
      and not exists (select 1 from outages o where o.id = tickets.outage_id and o.ended_at is null)
      and not exists (select 1 from batch_tickets b where b.ticket_id = tickets.id)
      and ${isIn(
        sql`coalesce(queue_id, 0)`,
        served.map((id) => id ?? 0),
      )}
    order by id limit ${LOOKED_AT}`);

  let given = 0;
  for (const candidate of waiting) {
    const agent = chooseAgent(agents, candidate, modeOf(candidate.queue_id));
    if (!agent) continue;
    const ticket = await lockTicket(tx, tenantId, candidate.id);
    if (
      ticket.status !== 'pending' ||
      ticket.user_id !== null ||
      ticket.queue_id !== candidate.queue_id
    )
      continue;
    const isRepeat = await wasTakenBack(tx, ticket);
    const opened = await assignTicket(tx, ticket, agent.id, 'distributed');
    if (!isRepeat) await greetAsAccepted(tx, opened);
    agent.open++;
    if (++given === GIVEN_PER_COMMIT) return tx.enqueue(distributeTickets, tenantId);
  }
}

/** With nobody free, the ticket goes on waiting in its queue. */
async function distributeOne(
  tx: Tx,
  tenantId: number,
  id: number,
  mode: Distribution,
): Promise<void> {
  await tx.lockName(`distribution ${tenantId}`);
  if (!(await tx.table(tickets, tenantId).where({ id }).first('id'))) return;
  const ticket = await lockTicket(tx, tenantId, id);
  if (ticket.status !== 'pending' || ticket.user_id !== null || ticket.is_bot) return;
  const agent = chooseAgent(await agentsAtWork(tx, tenantId), ticket, mode);
  if (agent) await greetAsAccepted(tx, await assignTicket(tx, ticket, agent.id, 'distributed'));
}

export const distributeToAvailable = on(userAvailable, (tx, user) =>
  wakeDistribution(tx, user.tenant_id),
);

export const distributionWorkers = ({ db }: Desk) => [
  worker(distributeTickets, { run: (tenantId) => db.write((tx) => distribute(tx, tenantId)) }),
  worker(distributeTicket, {
    run: ({ tenantId, ticketId, mode }) =>
      db.write((tx) => distributeOne(tx, tenantId, ticketId, mode)),
  }),

  // For what no action announces: a changed queue or setting, or a lost job.
  sweep('tickets.distribution-due', 15 * SECOND, async () => {
    const due = await db.all<{ tenant_id: number }>(sql`
      select distinct tenant_id from ticket_counts where status = 'pending' and user_id = 0 and total > 0 and tenant_id in (${DISTRIBUTING})`);
    if (due.length > 0)
      await db.write(async (tx) =>
        due.forEach(({ tenant_id }) => tx.enqueue(distributeTickets, tenant_id)),
      );
  }),
];
