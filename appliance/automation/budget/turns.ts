import { Refusal } from '../../contract/errors.ts';
import { SkipReason, type Problem } from '../../contract/sending.ts';
import { conversationFor } from '../../desk/contacts/conversations.ts';
import { contacts, type ContactRow } from '../../desk/contacts/tables.ts';
import { BULK } from '../../desk/delivery/outbox.ts';
import type { Desk } from '../../desk/desk.ts';
import { variablesOf } from '../../desk/messages/variables.ts';
import { windowOf } from '../../desk/messages/window.ts';
import { liveTicketOf } from '../../desk/tickets/access.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { announceProgress, lockLine, noteFailure, spend, type LockedLine } from './budget.ts';
import { haltOf, isSpent, type Line } from './line.ts';
import {
  conversationOn,
  copiesOf,
  firstAddress,
  isProblem,
  personalise,
  queueOutreach,
  type Outreach,
  type Wording,
} from './outreach.ts';
import { markOf, type Sender } from './sender.ts';
import type { SendingRow } from './tables.ts';

export interface Turn {
  sending: SendingRow;
  wording: Wording;
  /** Goes instead when the channel's reply window is closed. */
  whenClosed?: Wording;
  /** Under the budget's lock: whether it is still this one's turn, or why it is passed over. */
  confirm(tx: Tx, line: LockedLine): Promise<boolean | Problem>;
  /** `isSpent` is false if the person was passed over, which takes no time. */
  taken(tx: Tx, isSpent: boolean): Promise<void>;
}

/** With one message on its way at a time, a channel that is slow or refusing holds its senders back. */
export const isUnderWay = async (db: Reader, { channel }: Line, { rule }: Sender) =>
  Boolean(
    await db.first(sql`
      select 1 from outbox o join messages m on m.id = o.message_id
      where o.channel_id = ${channel.id} and o.priority = ${BULK} and m.rule = ${rule} limit 1`),
  );

type Plan = Problem | (Outreach & { address: string });

function checkFailed(error: unknown): Problem {
  if (error instanceof Refusal && error.code === 'ERR_WAPP_CHECK_CONTACT')
    return { reason: 'unreachable', detail: error.details?.detail };
  throw error;
}

/** All that needs the network or a file, before the transaction. */
async function prepare(desk: Desk, line: Line, turn: Turn, contact: ContactRow): Promise<Plan> {
  const { db, clock, files } = desk;
  if (contact.is_campaign_disabled) return { reason: 'opted-out' };
  const known = await conversationOn(db, line, contact.id);
  const isFree =
    turn.wording.template ??
    (await windowOf(db, known?.id ?? 0, line.can, clock.now(), 'bulk')).isOpen;
  const wording = isFree ? turn.wording : turn.whenClosed;
  if (!wording) return { reason: 'window-closed' };
  const ticket = known && (await liveTicketOf(db, known.id));
  const values = await variablesOf(db, ticket ?? { contact_id: contact.id }, clock.now());
  const outreach = personalise(wording, values);
  if (isProblem(outreach)) return outreach;
  const way = known ?? (await firstAddress(desk, line, contact).catch(checkFailed));
  if (isProblem(way)) return way;
  const copies = await copiesOf(files, contact.tenant_id, outreach.files ?? []);
  return copies ? { ...outreach, files: copies, address: way.address } : { reason: 'file-missing' };
}

const isSkip = ({ reason }: Problem) =>
  SkipReason.safeParse(reason).success || reason === 'window-closed';

/** Whether it became a message. The row leaves `pending` in the commit that queues it, so nobody is reached twice. */
async function commit(tx: Tx, sender: Sender, seen: Line, turn: Turn, plan: Plan) {
  const { id, contact_id, tenant_id } = turn.sending;
  const contact = await tx.lock(contacts, sql`id = ${contact_id}`);
  if (!contact) return false;
  const conversation = isProblem(plan)
    ? undefined
    : await conversationFor(tx, seen.channel, contact_id, plan.address);
  const line = await lockLine(tx, seen);
  if (haltOf(line) || isSpent(line, tx.now)) return false;
  const verdict = await turn.confirm(tx, line);
  const sending = await tx.lock(
    sender.table,
    sql`id = ${id} and contact_id = ${contact_id} and status = 'pending'`,
  );
  if (!verdict || !sending) return false;

  const outcome: Plan = contact.is_campaign_disabled
    ? { reason: 'opted-out' }
    : verdict === true
      ? plan
      : verdict;
  const problem = isProblem(outcome) ? outcome : null;
  const isSkipped = problem !== null && isSkip(problem);
  await tx.update(sender.table, sending, {
    status: isSkipped ? 'skipped' : problem ? 'error' : 'queued',
    problem: problem && toJson(problem),
    handled_at: tx.now,
  });
  // Asking WhatsApp about a number counts against us as a message does.
  if (!isSkipped) await spend(tx, line, { [sender.stamp]: tx.now });
  if (problem && !isSkipped) await noteFailure(tx, line.channel, problem);
  await turn.taken(tx, !isSkipped);
  announceProgress(tx, tenant_id);
  if (isProblem(outcome) || !conversation) return false;

  const ticket = sender.joinsTickets ? await liveTicketOf(tx, conversation.id) : undefined;
  await queueOutreach(tx, line, conversation, ticket ?? null, {
    ...outcome,
    sender: { origin: 'bulk', rule: sender.rule },
    clientId: markOf(sending, tx.now),
  });
  return true;
}

/** Whether it became a message. */
export async function takeTurn(desk: Desk, sender: Sender, line: Line, turn: Turn) {
  const { db, files } = desk;
  const contact = await db.first<ContactRow>(
    sql`select * from contacts where id = ${turn.sending.contact_id}`,
  );
  if (!contact) return false;
  const plan = await prepare(desk, line, turn, contact);
  const isQueued = await db.write((tx) => commit(tx, sender, line, turn, plan));
  if (!isQueued && !isProblem(plan)) await files.discard(plan.files ?? []);
  return isQueued;
}
