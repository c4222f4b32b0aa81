import { backupRestored } from '../../desk/delivery/hooks.ts';
import type { Desk } from '../../desk/desk.ts';
import { announceList } from '../../desk/lists.ts';
import { SECOND } from '../../platform/clock.ts';
import { sql, type Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import type { Line } from '../budget/line.ts';
import type { Wording } from '../budget/outreach.ts';
import type { Sender } from '../budget/sender.ts';
import { takeTurn } from '../budget/turns.ts';
import { hasLostTemplate } from './lifecycle.ts';
import { wordingOf } from './queries.ts';
import { campaigns, recipients, type CampaignRow, type RecipientRow } from './tables.ts';

const due = (now: number) => sql`status in ('scheduled', 'processing') and start_at <= ${now}`;

const having = (status: 'pending' | 'queued') =>
  sql`select * from campaign_recipients where campaign_id = campaigns.id and status = ${status}`;

/** A message that was erased with its channel's history settles nothing, so the outbox has the last word. */
const isOver = sql`not exists (${having('pending')}) and not exists (
  ${having('queued')} and exists (
    select 1 from conversations v join outbox o on o.conversation_id = v.id where v.contact_id = campaign_recipients.contact_id))`;

/** Campaigns on one number share its pace: the delay runs from the last message of any of them. */
const isRested = ({ budget }: Line, { delay_seconds }: CampaignRow, now: number) =>
  (budget?.last_campaign_at ?? 0) + delay_seconds * SECOND <= now;

const change = ({ db }: Desk, campaign: CampaignRow, changes: Sql, condition: Sql) =>
  db.write(async (tx) => {
    const statement = sql`update campaigns set ${changes} where id = ${campaign.id} and ${condition}`;
    if (await tx.run(statement)) announceList(tx, campaign.tenant_id, 'campaigns');
  });

/** What would fail for everyone, and so pauses the campaign instead of using up its recipients. */
async function obstacleTo({ db, files }: Desk, campaign: CampaignRow, wording: Wording) {
  if (await hasLostTemplate(db, campaign)) return 'template';
  for (const { key } of wording.files ?? [])
    if ((await files.store.sizeOf(key)) === null) return 'file';
  return null;
}

const wasReached = (tx: Tx, { id, contact_id, campaign_id }: RecipientRow) =>
  tx.first(sql`
    select 1 from campaign_recipients where contact_id = ${contact_id} and campaign_id + 0 = ${campaign_id}
      and id <> ${id} and status not in ('pending', 'skipped')`);

export const campaignSender: Sender = {
  rule: 'campaign',
  table: recipients,
  stamp: 'last_campaign_at',
  joinsTickets: false,

  dueChannels: (now) => sql`select channel_id from campaigns where ${due(now)}`,

  async tend(desk, { channel }) {
    const now = desk.clock.now();
    const changing = await desk.db.all<CampaignRow>(sql`
      select * from campaigns where channel_id = ${channel.id} and ${due(now)} and (status = 'scheduled' or ${isOver})`);
    for (const campaign of changing)
      await (campaign.status === 'scheduled'
        ? change(desk, campaign, sql`status = 'processing'`, due(now))
        : change(
            desk,
            campaign,
            sql`status = 'finished', finished_at = ${now}`,
            sql`status = 'processing' and ${isOver}`,
          ));
  },

  async next(desk, line) {
    const { db, clock } = desk;
    const campaign = await db.first<CampaignRow>(sql`
      select * from campaigns where channel_id = ${line.channel.id} and ${due(clock.now())} and status = 'processing'
        and exists (${having('pending')})
      order by last_turn_at, id limit 1`);
    if (!campaign || !isRested(line, campaign, clock.now())) return false;
    const sending = await db.first<RecipientRow>(sql`
      select * from campaign_recipients where campaign_id = ${campaign.id} and status = 'pending' order by id limit 1`);
    if (!sending) return false;
    const { wording, variant } = await wordingOf(db, campaign, campaign.turns);
    const isRunning = sql`status = 'processing'`;
    const obstacle = await obstacleTo(desk, campaign, wording);
    if (obstacle) {
      await change(desk, campaign, sql`status = 'paused', pause = ${obstacle}`, isRunning);
      return true;
    }
    const isQueued = await takeTurn(desk, campaignSender, line, {
      sending,
      wording,
      async confirm(tx, locked) {
        const stands =
          isRested(locked, campaign, tx.now) &&
          (await tx.lock(campaigns, sql`id = ${campaign.id} and ${isRunning}`));
        if (!stands) return false;
        return (await wasReached(tx, sending)) ? { reason: 'duplicate' } : true;
      },
      async taken(tx, isSpent) {
        if (!isSpent) return;
        await tx.run(
          sql`update campaign_recipients set variant = ${variant} where id = ${sending.id}`,
        );
        await tx.run(
          sql`update campaigns set turns = turns + 1, last_turn_at = ${tx.now} where id = ${campaign.id}`,
        );
      },
    });
    return !isQueued;
  },

  stillWants: async (tx, id) =>
    Boolean(
      await tx.first(sql`
        select 1 from campaign_recipients r join campaigns c on c.id = r.campaign_id
        where r.id = ${id} and c.status = 'processing'`),
    ),
};

/** Some of those who were waiting have been reached since, and only a person can decide to risk it. */
export const pauseAfterRestore = on(backupRestored, async (tx) => {
  await tx.run(
    sql`update campaigns set status = 'paused', pause = 'restored' where ${due(tx.now)}`,
  );
});
