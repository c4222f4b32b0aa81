import type { Problem } from '../../contract/sending.ts';
import { backupRestored } from '../../desk/delivery/hooks.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import { on } from '../../platform/hooks.ts';
import type { Line } from '../budget/line.ts';
import type { Sender } from '../budget/sender.ts';
import { takeTurn } from '../budget/turns.ts';
import { stepSendings, type StepRow, type StepSendingRow } from './tables.ts';

const PAIRED_GAP = 20 * SECOND;

const isRested = ({ isPaired, budget }: Line, now: number) =>
  !isPaired || (budget?.last_follow_up_at ?? 0) + PAIRED_GAP <= now;

const firstDue = (now: number) => sql`
  select id from follow_up_sendings where follow_up_id = f.id and status = 'pending' and due_at <= ${now}
  order by due_at, id limit 1`;

/** A step that is counted from the previous one is counted from when that really went. */
async function postponeFollowing(tx: Tx, sent: StepSendingRow): Promise<void> {
  const following = await tx.all<StepSendingRow & Pick<StepRow, 'minutes' | 'counted_from'>>(sql`
    select s.id, s.due_at, p.minutes, p.counted_from from follow_up_sendings s join follow_up_steps p on p.id = s.step_id
    where s.contact_id = ${sent.contact_id} and s.status = 'pending' order by s.id`);
  let previous = tx.now;
  for (const row of following) {
    const wait = row.counted_from === 'previous' ? row.minutes * MINUTE : 0;
    previous = Math.max(row.due_at, previous + wait);
    if (previous > row.due_at) await tx.update(stepSendings, row, { due_at: previous });
  }
}

export const followUpSender: Sender = {
  rule: 'follow-up',
  table: stepSendings,
  stamp: 'last_follow_up_at',
  joinsTickets: true,

  dueChannels: (now) =>
    sql`select channel_id from follow_ups f where is_active and exists (${firstDue(now)})`,

  async next(desk, line) {
    const { db, clock } = desk;
    if (!isRested(line, clock.now())) return false;
    const { id, tenant_id } = line.channel;
    const sending = await db.first<StepSendingRow>(sql`
      select * from follow_up_sendings where id in (
        select (${firstDue(clock.now())}) from follow_ups f where tenant_id = ${tenant_id} and channel_id = ${id} and is_active)
      order by due_at, id limit 1`);
    if (!sending) return false;
    const step = await db.first<StepRow>(
      sql`select * from follow_up_steps where id = ${sending.step_id}`,
    );
    if (!step) {
      await db.write((tx) => tx.run(sql`delete from follow_up_sendings where id = ${sending.id}`));
      return true;
    }
    const files = [fileOf(step)].filter((file) => file !== null);
    const template = fromJson(step.template);
    const isQueued = await takeTurn(desk, followUpSender, line, {
      sending,
      wording: { body: step.body, files },
      whenClosed: template
        ? { body: '', template, files: template.content.headerFile ? files : [] }
        : undefined,
      confirm: async (tx, locked) => isRested(locked, tx.now),
      taken: (tx) => postponeFollowing(tx, sending),
    });
    return !isQueued;
  },

  async stillWants(tx, sendingId) {
    const dropped = await tx.run(sql`
      delete from follow_up_sendings where id = ${sendingId} and not exists (
        select 1 from follow_up_contacts e where e.contact_id = follow_up_sendings.contact_id
          and e.follow_up_id = follow_up_sendings.follow_up_id and e.created_at <= follow_up_sendings.created_at)`);
    return dropped === 0;
  },
};

export const doubtOverdueSteps = on(backupRestored, async (tx) => {
  await tx.run(sql`
    update follow_up_sendings set status = 'unconfirmed', problem = ${toJson<Problem>({ reason: 'interrupted' })}, handled_at = ${tx.now}
    where status = 'pending' and due_at <= ${tx.now}`);
});
