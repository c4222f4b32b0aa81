import { type CallFilter, type CallLog, CALLS_PER_PAGE } from '../../contract/calls.ts';
import { Refusal } from '../../contract/errors.ts';
import { MEDIA_PATH } from '../../contract/files.ts';
import { shownName } from '../../desk/contacts/hidden-numbers.ts';
import { readableAcrossQueues } from '../../desk/tickets/visibility.ts';
import type { Rights } from '../../platform/actor.ts';
import { iso } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, anyOf, sql } from '../../platform/db/sql.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { isMember } from '../lines/queries.ts';
import type { CallRow } from '../tables.ts';
import { secondsOf } from './notices.ts';

export interface CallView extends CallRow {
  user_name: string | null;
  line_name: string | null;
  contact_name: string | null;
  contact_number: string | null;
  /** Null unless the viewer may read the ticket. */
  protocol: string | null;
}

/** The calls as `k`, each with its ticket as `t` if the viewer may read it. */
export const callsSeenBy = (viewer: Rights) =>
  sql`calls k left join tickets t on t.id = k.ticket_id and ${readableAcrossQueues(viewer, sql`k.queue_id`)}`;

/** A user sees their own calls, those of tickets that they may read, and their lines' missed calls that have none. */
export const isVisible = (viewer: Rights) =>
  allOf(
    sql`k.tenant_id = ${viewer.tenantId}`,
    !viewer.permissions.has('tickets.all') &&
      anyOf(
        sql`k.user_id = ${viewer.userId}`,
        sql`t.id is not null`,
        sql`(k.outcome = 'missed' and k.ticket_id is null
          and exists (select 1 from call_lines l where l.id = k.line_id and ${isMember(viewer.userId)}))`,
      ),
  );

export const VIEW = sql`k.*, t.protocol, u.name as user_name, n.name as line_name,
  c.name as contact_name, c.number as contact_number`;

export const NAMES = sql`left join users u on u.id = k.user_id
  left join call_lines n on n.id = k.line_id left join contacts c on c.id = k.contact_id`;

/** What was said on a ticket is only for those who may read it, even if the call was theirs. */
const isAudible = (call: CallView) =>
  call.recording_file_key !== null && (call.ticket_id === null || call.protocol !== null);

const named = (id: number | null, name: string | null) =>
  id === null || name === null ? null : { id, name };

/** It may hold a hidden number, and the service may know its own recording by it. */
export const shownCallId = (viewer: Rights, call: CallRow) =>
  viewer.permissions.has('channels.manage') ? call.provider_id : null;

export const presentCall = (viewer: Rights, call: CallView): CallLog => ({
  id: call.id,
  call_id: shownCallId(viewer, call),
  kind: call.kind,
  direction: call.direction,
  status: call.status,
  outcome: call.outcome,
  number: viewer.permissions.has('contacts.numbers') ? call.number : null,
  user: named(call.user_id, call.user_name),
  contact: named(
    call.contact_id,
    call.contact_name &&
      shownName(viewer, { name: call.contact_name, number: call.contact_number }),
  ),
  line: named(call.line_id, call.line_name),
  ticket:
    call.ticket_id === null || call.protocol === null
      ? null
      : { id: call.ticket_id, protocol: call.protocol },
  startedAt: iso(call.started_at),
  duration: secondsOf(call),
  recordingUrl: isAudible(call) ? `${MEDIA_PATH}/calls/${call.id}` : null,
  recordingLoss: call.recording_loss,
});

export async function listCalls(
  db: Reader,
  viewer: Rights,
  filter: CallFilter,
  pageNumber: number,
) {
  const { kind, direction, outcome, contactId, ticketId } = filter;
  const where = allOf(
    isVisible(viewer),
    kind && sql`k.kind = ${kind}`,
    direction && sql`k.direction = ${direction}`,
    outcome && sql`k.outcome = ${outcome}`,
    contactId !== undefined && sql`k.contact_id = ${contactId}`,
    ticketId !== undefined && sql`t.id = ${ticketId}`,
  );
  const rows = await db.all<CallView>(sql`
    select ${VIEW} from ${callsSeenBy(viewer)} ${NAMES} where ${where}
    order by k.started_at desc, k.id desc limit ${CALLS_PER_PAGE + 1} offset ${(pageNumber - 1) * CALLS_PER_PAGE}`);
  return {
    calls: rows.slice(0, CALLS_PER_PAGE).map((row) => presentCall(viewer, row)),
    hasMore: rows.length > CALLS_PER_PAGE,
  };
}

export async function accessRecording(db: Reader, viewer: Rights, id: number): Promise<StoredFile> {
  const call = await db.first<CallView>(
    sql`select ${VIEW} from ${callsSeenBy(viewer)} ${NAMES} where k.id = ${id} and ${isVisible(viewer)}`,
  );
  if (!call?.recording_file_key || !isAudible(call)) throw new Refusal('ERR_NO_CALL_FOUND');
  return {
    key: call.recording_file_key,
    name: `call-${id}.wav`,
    mimeType: 'audio/wav',
    size: call.recording_size ?? 0,
  };
}
