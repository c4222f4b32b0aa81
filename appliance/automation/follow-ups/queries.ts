import { byName } from '../../accounts/names.ts';
import type { ChannelType } from '../../contract/channels.ts';
import {
  followUpLimits,
  type Enrolment,
  type FollowUp,
  type FollowUpRowFilter,
  type FollowUpStatus,
} from '../../contract/follow-ups.ts';
import type { SendingStatus } from '../../contract/sending.ts';
import { iso } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, isIn, sql } from '../../platform/db/sql.ts';
import { followUps, followUpSteps, type StepSendingRow, type TunnelRow } from './tables.ts';

export const listLabels = async (db: Reader, tenantId: number) =>
  (await db.table(followUps, tenantId))
    .sort(byName)
    .map(({ id, name, is_active }) => ({ id, name, isActive: is_active }));

export async function listTunnels(db: Reader, tenantId: number): Promise<FollowUp[]> {
  const steps = await db.table(followUpSteps, tenantId).orderBy('position');
  const tunnels = await db.all<
    TunnelRow & { channel_name: string; channel_type: ChannelType; count: number }
  >(sql`
    select f.*, c.name as channel_name, c.type as channel_type,
      (select count(*) from follow_up_contacts where follow_up_id = f.id) as count
    from follow_ups f join channels c on c.id = f.channel_id where f.tenant_id = ${tenantId}`);
  return tunnels.sort(byName).map((tunnel) => ({
    id: tunnel.id,
    name: tunnel.name,
    isActive: tunnel.is_active,
    channel: { id: tunnel.channel_id, name: tunnel.channel_name, type: tunnel.channel_type },
    startTime: tunnel.start_time,
    stopsOnReply: tunnel.is_stopped_by_reply,
    contactCount: tunnel.count,
    steps: steps
      .filter(({ follow_up_id }) => follow_up_id === tunnel.id)
      .map((step) => ({
        id: step.id,
        minutes: step.minutes,
        countedFrom: step.counted_from,
        body: step.body,
        mediaName: step.file_name,
        template: fromJson(step.template),
      })),
  }));
}

export const STATUSES: Record<FollowUpStatus, SendingStatus[]> = {
  pending: ['pending', 'queued'],
  sent: ['sent', 'delivered', 'read', 'played'],
  error: ['error', 'unconfirmed', 'skipped'],
};

export async function listRows(
  db: Reader,
  tenantId: number,
  { followUpId, contactId, status, pageNumber }: FollowUpRowFilter,
) {
  const size = followUpLimits.rowsPerPage;
  const where = allOf(
    sql`s.tenant_id = ${tenantId}`,
    isIn(sql`s.status`, STATUSES[status]),
    followUpId !== undefined && sql`s.follow_up_id = ${followUpId}`,
    contactId !== undefined && sql`s.contact_id = ${contactId}`,
  );
  const [rows, count] = await Promise.all([
    db.all<StepSendingRow & { contact_name: string; name: string }>(sql`
      select s.*, (select name from contacts where id = s.contact_id) as contact_name,
        (select name from follow_ups where id = s.follow_up_id) as name
      from follow_up_sendings s where ${where}
      order by ${status === 'pending' ? sql`s.due_at, s.id` : sql`s.due_at desc, s.id desc`}
      limit ${size} offset ${(pageNumber - 1) * size}`),
    db.count(sql`select count(*) as count from follow_up_sendings s where ${where}`),
  ]);
  return {
    count,
    hasMore: pageNumber * size < count,
    rows: rows.map((row) => ({
      id: row.id,
      status,
      problem: fromJson(row.problem),
      contact: { id: row.contact_id, name: row.contact_name },
      followUp: { id: row.follow_up_id, name: row.name },
      order: row.position,
      scheduledFor: iso(row.due_at),
      sentAt: status === 'sent' ? iso(row.handled_at) : null,
      createdAt: iso(row.created_at),
    })),
  };
}

export async function enrolmentOf(db: Reader, contactId: number): Promise<Enrolment> {
  const found = await db.first<{ id: number; name: string; next_at: number | null }>(sql`
    select f.id, f.name,
      (select min(due_at) from follow_up_sendings where contact_id = ${contactId} and status = 'pending') as next_at
    from follow_up_contacts e join follow_ups f on f.id = e.follow_up_id where e.contact_id = ${contactId}`);
  return {
    followUp: found ? { id: found.id, name: found.name } : null,
    nextAt: iso(found?.next_at ?? null),
  };
}
