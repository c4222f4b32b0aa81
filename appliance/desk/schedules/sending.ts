import { rightsOf } from '../../accounts/access/actors.ts';
import { closedFeaturesOf } from '../../accounts/plans/features.ts';
import { isInGoodStanding } from '../../accounts/tenants/standing.ts';
import { Refusal } from '../../contract/errors.ts';
import type { FailureReason } from '../../contract/messages.ts';
import { iso, SECOND } from '../../platform/clock.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { sweep } from '../../platform/jobs/job.ts';
import { capabilitiesOf } from '../channels/capabilities.ts';
import { channels } from '../channels/tables.ts';
import { conversations } from '../contacts/tables.ts';
import type { Desk } from '../desk.ts';
import { announceList } from '../lists.ts';
import { queueComposition, signed } from '../messages/compose.ts';
import type { MessageRow } from '../messages/tables.ts';
import { fillVariables } from '../messages/variables.ts';
import { latestTicketOf, liveTicketOf } from '../tickets/access.ts';
import { createTicket } from '../tickets/create.ts';
import { releaseFile } from './actions.ts';
import { schedules, type ScheduleRow } from './tables.ts';

const MOST_PER_ROUND = 200;

/** After a long stop or a deactivation, several repeats are due together. Only the latest goes. */
const isOvertaken = async (tx: Tx, { series, send_at, body }: ScheduleRow) =>
  Boolean(
    await tx.first(sql`
      select 1 from schedules where series = ${series} and handled_at is null and body = ${body}
        and send_at > ${send_at} and send_at <= ${tx.now} limit 1`),
  );

/** It opens no live ticket: it joins the one there is, or else the latest. */
async function queue(
  tx: Tx,
  { config, providers }: Desk,
  schedule: ScheduleRow,
  file: StoredFile | null,
): Promise<MessageRow | FailureReason> {
  const conversation = await tx.update(conversations, { id: schedule.conversation_id }, {});
  const channel = await tx.update(channels, { id: conversation.channel_id }, {});
  if (channel.status === 'archived') return 'channel-archived';
  if (await isOvertaken(tx, schedule)) return 'overtaken';
  if (schedule.file_key && !file) return 'file-missing';
  const ticket =
    (await liveTicketOf(tx, conversation.id)) ??
    (await latestTicketOf(tx, conversation)) ??
    (await createTicket(tx, conversation, { closedAt: tx.now }));
  if (!ticket) return 'rejected';
  const author = await rightsOf(tx, config, schedule.tenant_id, schedule.user_id);
  const speaker = {
    userId: schedule.user_id,
    hidesNumber: !author?.permissions.has('contacts.numbers'),
  };
  const can = capabilitiesOf(providers, channel);
  const text = await fillVariables(tx, schedule.body, ticket, tx.now, speaker);
  const mustSign = author && !author.permissions.has('signature.skip');
  const composition = {
    sender: {
      origin: 'bot',
      rule: 'schedule',
      user_id: schedule.user_id,
      sender_name: author?.name ?? null,
    } as const,
    body: mustSign ? signed(text, author.name, can) : text,
    files: file ? [file] : [],
    scheduleDate: iso(schedule.send_at),
  };
  const [first] = await queueComposition(tx, conversation, ticket, composition, can);
  return first ?? 'rejected';
}

/** Whether it became a message. */
async function hand(
  tx: Tx,
  desk: Desk,
  due: ScheduleRow,
  file: StoredFile | null,
): Promise<boolean> {
  await tx.lock(conversations, sql`id = ${due.conversation_id}`);
  const schedule = await tx.lock(
    schedules,
    sql`id = ${due.id} and conversation_id = ${due.conversation_id} and handled_at is null and send_at <= ${tx.now}`,
  );
  if (!schedule) return false;
  const result = await queue(tx, desk, schedule, file);
  const outcome =
    typeof result === 'string'
      ? { failure: toJson({ reason: result }) }
      : { message_id: result.id };
  await tx.update(schedules, schedule, { ...outcome, handled_at: tx.now, file_key: null });
  await releaseFile(tx, schedule);
  announceList(tx, schedule.tenant_id, 'schedules');
  return typeof result !== 'string';
}

function nullIfMissing(error: unknown): null {
  if (error instanceof Refusal && error.code === 'ERR_NO_FILE_FOUND') return null;
  throw error;
}

const maySend = async (db: Reader, tenantId: number, now: number) =>
  (await isInGoodStanding(db, tenantId, now)) && !(await closedFeaturesOf(db, tenantId)).schedules;

export const scheduleSweep = (desk: Desk) =>
  sweep('schedules.due', 10 * SECOND, async (signal) => {
    const { db, clock, files, log } = desk;
    const isDue = sql`handled_at is null and send_at <= ${clock.now()}`;
    const sending: number[] = [];
    for (const { tenant_id } of await db.all<ScheduleRow>(
      sql`select distinct tenant_id from schedules where ${isDue}`,
    ))
      if (await maySend(db, tenant_id, clock.now())) sending.push(tenant_id);
    const due = await db.all<ScheduleRow>(
      sql`select * from schedules where ${isDue} and ${isIn(sql`tenant_id`, sending)} order by send_at, id limit ${MOST_PER_ROUND}`,
    );
    for (const schedule of due) {
      if (signal.aborted) return;
      try {
        const original = fileOf(schedule);
        const file =
          original && (await files.copy(schedule.tenant_id, original).catch(nullIfMissing));
        const isUsed = await db.write((tx) => hand(tx, desk, schedule, file));
        if (file && !isUsed) await files.discard([file]);
      } catch (error) {
        log.error(
          { error, scheduleId: schedule.id },
          'a scheduled message was not queued, and will be tried again',
        );
      }
    }
  });
