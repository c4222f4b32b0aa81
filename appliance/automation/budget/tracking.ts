import type { Problem } from '../../contract/sending.ts';
import { changeContact } from '../../desk/contacts/actions.ts';
import { backupRestored, bulkLeaving, type Departure } from '../../desk/delivery/hooks.ts';
import type { Providers } from '../../desk/desk.ts';
import { messageStatusChanged } from '../../desk/messages/hooks.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql, Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { announceProgress, isRestriction, noteFailure, OUTREACH_SIGNAL } from './budget.ts';
import { haltOf, holdOf, lineOf } from './line.ts';
import { turnOf, type Sender } from './sender.ts';
import type { SendingRow } from './tables.ts';

/** The row whose present turn made this message. One that was withdrawn has none. */
function sendingOf(tx: Tx, sender: Sender, message: MessageRow) {
  const turn = turnOf(message);
  return turn && tx.lock(sender.table, sql`id = ${turn.id} and handled_at = ${turn.handledAt}`);
}

/** A turn's status is that of its first message. A later part adds only its failure. */
function changesFor(sending: SendingRow, message: MessageRow): Partial<SendingRow> | null {
  const { status, failure } = message;
  const isWithdrawn = fromJson(failure)?.reason === 'withdrawn';
  if (!turnOf(message)?.isFirst) return status === 'error' ? { problem: failure } : null;
  if (isWithdrawn && sending.status === 'queued') return { status: 'pending', handled_at: null };
  if (status === 'pending' || status === 'received') return null;
  const hadFailed = sending.status === 'error' || sending.status === 'unconfirmed';
  return { status, problem: failure ?? (hadFailed ? null : sending.problem) };
}

async function track(tx: Tx, sender: Sender, message: MessageRow): Promise<void> {
  tx.signal(OUTREACH_SIGNAL);
  const sending = await sendingOf(tx, sender, message);
  const changes = sending && changesFor(sending, message);
  if (!changes) return;
  await tx.update(sender.table, sending, changes);
  announceProgress(tx, message.tenant_id);
  // They told the service itself that they want no more.
  if (fromJson(message.failure)?.reason === 'blocked')
    await changeContact(tx, sending.contact_id, { is_campaign_disabled: true });
}

async function verdictOn(
  tx: Tx,
  providers: Providers,
  sender: Sender,
  message: MessageRow,
): Promise<Departure['verdict']> {
  const sending = await sendingOf(tx, sender, message);
  if (!sending) return 'withdraw';
  const wanted = await tx.first(
    sql`select 1 from contacts where id = ${sending.contact_id} and not is_campaign_disabled`,
  );
  if (!wanted) return 'withdraw';
  // What has begun to arrive is finished, and an agent who resends one means it.
  const isFresh = turnOf(message)?.isFirst && sending.status === 'queued';
  if (!isFresh) return 'send';
  if (!(await sender.stillWants(tx, sending.id))) return 'withdraw';
  const hold = await holdOf(tx, await lineOf(tx, providers, message.channel_id), tx.now);
  return hold === null || hold === 'daily-limit' ? 'send' : 'hold';
}

/** Keeps the senders' rows and the budget true to what becomes of their messages. */
export function trackingHooks(providers: Providers, senders: readonly Sender[]) {
  const senderOf = ({ origin, rule }: MessageRow) =>
    senders.find((sender) => origin === 'bulk' && sender.rule === rule);
  return [
    on(messageStatusChanged, async (tx, message) => {
      const sender = senderOf(message);
      const failure = message.status === 'error' && fromJson(message.failure);
      const isBudgeted = sender || (message.origin === 'bulk' && message.rule === 'api');
      const counts = isBudgeted && turnOf(message)?.isFirst !== false;
      if (failure && (counts || (isBudgeted && isRestriction(failure))))
        await noteFailure(tx, { id: message.channel_id, tenant_id: message.tenant_id }, failure);
      if (sender) await track(tx, sender, message);
    }),

    on(bulkLeaving, async (tx, departure) => {
      const { message } = departure;
      const sender = senderOf(message);
      if (sender) departure.verdict = await verdictOn(tx, providers, sender, message);
      else if (message.rule === 'api' && haltOf(await lineOf(tx, providers, message.channel_id)))
        departure.verdict = 'hold';
    }),

    on(backupRestored, async (tx) => {
      const problem = toJson<Problem>({ reason: 'interrupted' });
      for (const { table } of senders)
        await tx.run(
          sql`update ${new Sql(table.name)} set status = 'unconfirmed', problem = ${problem} where status = 'queued'`,
        );
    }),
  ];
}
