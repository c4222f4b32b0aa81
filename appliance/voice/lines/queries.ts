import type { CallLine } from '../../contract/call-lines.ts';
import { Refusal } from '../../contract/errors.ts';
import type { LineLabel } from '../../contract/phone.ts';
import type { Rights } from '../../platform/actor.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { type Sql, sql } from '../../platform/db/sql.ts';
import { callLines, type LineRow } from '../tables.ts';

export const secretOwner = ({ key }: Pick<LineRow, 'key'>) => `call line:${key}`;

/** A condition on `call_lines l`: the user is named by it or by its queue, or it names nobody. */
export const isMember = (userId: Sql | number) => sql`(
  exists (select 1 from line_users m where m.line_id = l.id and m.user_id = ${userId})
  or exists (select 1 from user_queues q
    where q.tenant_id = l.tenant_id and q.user_id = ${userId} and q.queue_id = l.queue_id)
  or (l.queue_id is null and not exists (select 1 from line_users m where m.line_id = l.id)))`;

export async function findLine(db: Reader, tenantId: number, id: number): Promise<LineRow> {
  const line = await db.table(callLines, tenantId).where({ id, deleted_at: null }).first();
  if (!line) throw new Refusal('ERR_NO_CALL_LINE_FOUND');
  return line;
}

/** The active lines that a user may call through, oldest first. */
export const linesOf = (db: Reader, { tenantId, userId }: Rights) =>
  db.all<LineRow>(sql`
    select * from call_lines l
    where tenant_id = ${tenantId} and is_active and deleted_at is null and ${isMember(userId)}
      and not exists (select 1 from phone_settings where user_id = ${userId} and is_denied)
    order by id`);

export const presentLabel = (line: LineRow): LineLabel => ({
  id: line.id,
  name: line.name,
  kind: line.kind,
  whatsappId: line.channel_id,
  isConnected: line.is_active && line.is_connected,
});

/** A deleted user, queue or channel stays on its line, or the line would become everyone's. It is not shown. */
export async function presentLines(
  db: Reader,
  tenantId: number,
  where = sql`true`,
): Promise<CallLine[]> {
  const lines = await db.all<LineRow & Record<'queue' | 'channel', number | null>>(sql`
    select l.*, q.id as queue, c.id as channel from call_lines l
    left join queues q on q.id = l.queue_id and q.deleted_at is null
    left join channels c on c.id = l.channel_id and c.deleted_at is null
    where l.tenant_id = ${tenantId} and l.deleted_at is null and ${where} order by l.id`);
  const members = await db.all<{ line_id: number; user_id: number }>(sql`
    select line_id, user_id from line_users m join users u on u.id = m.user_id
    where m.tenant_id = ${tenantId} and u.deleted_at is null order by user_id`);
  return lines.map((line) => ({
    ...presentLabel(line),
    whatsappId: line.channel,
    queueId: line.queue,
    status: line.is_active ? 'active' : 'inactive',
    problem: line.problem,
    problemDetail: line.problem_detail,
    userIds: members.filter(({ line_id }) => line_id === line.id).map(({ user_id }) => user_id),
    allowedPrefixes: fromJson(line.allowed_prefixes),
    blockedPrefixes: fromJson(line.blocked_prefixes),
    maxCalls: line.max_calls,
    records: line.is_recording,
    hasSecret: line.secret !== null,
    trunk: fromJson(line.trunk),
  }));
}
