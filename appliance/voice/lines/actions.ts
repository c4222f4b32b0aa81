import { randomBytes } from 'node:crypto';
import { audit, type Author } from '../../accounts/audit/audit.ts';
import { findQueue } from '../../accounts/queues/queues.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { findUser } from '../../accounts/users/queries.ts';
import { type LineInput, lineLimits, TrunkSettings } from '../../contract/call-lines.ts';
import { invalidInput, Refusal } from '../../contract/errors.ts';
import { rules } from '../../contract/fields.ts';
import { findChannel } from '../../desk/channels/queries.ts';
import { announceList } from '../../desk/lists.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import { type Tx, unlessTaken } from '../../platform/db/transaction.ts';
import { fingerprint, type Secrets } from '../../platform/secrets.ts';
import type { LineState } from '../../providers/voice/port.ts';
import { callLines, type LineRow, lineUsers } from '../tables.ts';
import { usualPrefixes } from './destinations.ts';
import { findLine, secretOwner } from './queries.ts';

export const LINES_SIGNAL = 'call-lines';

export const missing = (path: string) =>
  invalidInput([{ path, code: 'custom', rule: 'required', message: rules.required }]);

export function announceLines(tx: Tx, tenantId: number): void {
  announceList(tx, tenantId, 'callLines');
  tx.signal(LINES_SIGNAL);
}

/** The columns that say whose account it is. A kept password must not be sent to a new host. */
function accountOf(secrets: Secrets, key: string, input: LineInput, before?: LineRow) {
  const trunk = input.kind === 'sip' ? TrunkSettings.parse(input) : null;
  const keeps = !input.secret && fromJson(before?.trunk ?? null)?.host === trunk?.host;
  const kept = keeps && before?.secret ? secrets.open(secretOwner(before), before.secret) : null;
  const secret = input.secret || kept;
  if (trunk?.registers && !trunk.username) throw missing('username');
  if (trunk && !trunk.username && !trunk.number) throw missing('number');
  if (!secret && (!trunk || trunk.registers)) throw missing('secret');
  return {
    trunk: trunk && toJson(trunk),
    secret: secret ? secrets.seal(secretOwner({ key }), secret) : null,
    account: trunk
      ? `${trunk.username || trunk.number}@${trunk.host}:${trunk.port}`
      : fingerprint(secret ?? ''),
  };
}

/** Adds a line, or with an `id` replaces its settings. */
export async function saveLine(
  tx: Tx,
  secrets: Secrets,
  author: Author,
  input: LineInput,
  id?: number,
): Promise<LineRow> {
  const { tenantId } = author;
  await tx.lockName(`call lines ${tenantId}`);
  const before = id === undefined ? undefined : await findLine(tx, tenantId, id);
  const present = sql`select count(*) as count from call_lines where tenant_id = ${tenantId} and deleted_at is null`;
  if (!before && (await tx.count(present)) >= lineLimits.lines)
    throw new Refusal('ERR_CALL_LINE_LIMIT');

  const userIds = [...new Set(input.userIds)];
  for (const userId of userIds) await findUser(tx, tenantId, userId);
  if (input.queueId) await findQueue(tx, tenantId, input.queueId);
  if (input.whatsappId) await findChannel(tx, tenantId, input.whatsappId);
  if (before && before.kind !== input.kind)
    throw new Refusal('ERR_INVALID_INPUT', { field: 'kind' }, "a line's kind cannot change");

  const key = before?.key ?? randomBytes(12).toString('hex');
  const usual = usualPrefixes((await tenantOf(tx, tenantId)).country);
  const columns = {
    ...accountOf(secrets, key, input, before),
    name: input.name,
    queue_id: input.queueId,
    channel_id: input.whatsappId,
    allowed_prefixes: toJson(input.allowedPrefixes ?? usual.allowed),
    blocked_prefixes: toJson(input.blockedPrefixes ?? usual.blocked),
    max_calls: input.maxCalls,
    is_recording: input.records,
    is_active: input.status === 'active',
    is_connected: false,
    problem: null,
    problem_detail: null,
    revision: (before?.revision ?? 0) + 1,
  };
  const line = await unlessTaken(
    before
      ? tx.update(callLines, before, columns)
      : tx.insert(callLines, { ...columns, tenant_id: tenantId, kind: input.kind, key }),
    () => new Refusal('ERR_CALL_LINE_EXISTS', { field: 'name' }),
  );
  await tx.table(lineUsers, tenantId).where({ line_id: line.id }).delete();
  await tx.insertAll(
    lineUsers,
    userIds.map((user_id) => ({ tenant_id: tenantId, line_id: line.id, user_id })),
  );
  await audit(tx, author, before ? 'line.changed' : 'line.created', line.id, { name: line.name });
  announceLines(tx, tenantId);
  return line;
}

export async function deleteLine(tx: Tx, author: Author, id: number): Promise<void> {
  await tx.lockName(`call lines ${author.tenantId}`);
  const line = await findLine(tx, author.tenantId, id);
  await tx.update(callLines, line, {
    deleted_at: tx.now,
    is_active: false,
    secret: null,
    account: null,
  });
  await audit(tx, author, 'line.deleted', id, { name: line.name });
  announceLines(tx, author.tenantId);
}

/** What the switchboard has seen of this revision of a line. */
export async function noteState(tx: Tx, line: LineRow, state: LineState): Promise<void> {
  const changed = await tx
    .table(callLines, line.tenant_id)
    .where({ id: line.id, revision: line.revision })
    .update({
      is_connected: state.problem === null,
      problem: state.problem,
      problem_detail: (state.problem && state.detail) ?? null,
    });
  if (changed > 0) announceList(tx, line.tenant_id, 'callLines');
}
