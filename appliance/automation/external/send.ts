import { DateTime } from 'luxon';
import { Refusal } from '../../contract/errors.ts';
import type { Addressed, Stored } from '../../contract/external.ts';
import type { MessageExtras } from '../../contract/messages.ts';
import type { ConversationRow } from '../../desk/contacts/tables.ts';
import { queueMessage } from '../../desk/delivery/outbox.ts';
import type { Desk } from '../../desk/desk.ts';
import { requireSizes } from '../../desk/messages/compose.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { fillVariables } from '../../desk/messages/variables.ts';
import { lastHeardIn } from '../../desk/messages/window.ts';
import { findTicket, liveTicketOf } from '../../desk/tickets/access.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { DAY, SECOND } from '../../platform/clock.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { requireContent } from '../../platform/files/attachment.ts';
import { botSessions } from '../bots/sessions.ts';
import { lockLine, noteFailure, spend } from '../budget/budget.ts';
import { haltOf, isSpent, lineOf, type Line } from '../budget/line.ts';
import { queueOutreach } from '../budget/outreach.ts';
import { enter, findOwnTicket, nobodyNamed, wayToNumber, type Way } from './addressing.ts';
import { tellRefusal } from './callbacks.ts';
import type { Caller } from './caller.ts';
import { requireNoLoop } from './loops.ts';
import { Media } from './media.ts';
import type { Official } from './official.ts';
import { Once, type ApiCall } from './once.ts';
import { apiSendings } from './tables.ts';

/** A place or a contact card is a message by itself. */
type Saying =
  Official | { kind: 'location' | 'contact'; extras: Pick<MessageExtras, 'location' | 'card'> };

export async function ownLine({ db, providers }: Desk, { config }: Caller): Promise<Line> {
  const line = await lineOf(db, providers, config.channel_id);
  if (line.channel.status === 'archived') throw new Refusal('ERR_CHANNEL_ARCHIVED');
  return line;
}

function requireBudget(line: Line, now: number): void {
  if (haltOf(line)) throw new Refusal('ERR_SENDING_HALTED');
  if (!isSpent(line, now)) return;
  const midnight = DateTime.fromMillis(now, { zone: line.timeZone }).endOf('day').toMillis();
  throw new Refusal('ERR_SENDING_LIMIT', {
    limit: line.rules.dailyLimit ?? undefined,
    retryAfterSeconds: Math.ceil((midnight + 1 - now) / SECOND),
  });
}

/** Answering a customer endangers no number, so it goes at once and outside the budget. */
async function isAnswer(db: Reader, conversationId: number, now: number): Promise<boolean> {
  const last = await db.first<{ sent_at: number }>(lastHeardIn(conversationId));
  return last !== undefined && last.sent_at > now - DAY;
}

/** What a workflow says in a bot's ticket answers the customer, and counts towards the cap on automatic replies. */
async function causeIn(db: Reader, ticket: TicketRow | null): Promise<number | null> {
  if (!ticket?.is_bot) return null;
  const session = await db
    .table(botSessions, ticket.tenant_id)
    .where({ ticket_id: ticket.id })
    .first();
  return session?.cause_id ?? null;
}

async function queue(
  tx: Tx,
  line: Line,
  conversation: ConversationRow,
  ticket: TicketRow | null,
  saying: Saying,
): Promise<MessageRow[]> {
  const isFree = await isAnswer(tx, conversation.id, tx.now);
  if (!isFree) {
    const locked = await lockLine(tx, line);
    requireBudget(locked, tx.now);
    await spend(tx, locked);
  }
  const sender = {
    origin: isFree ? 'bot' : 'bulk',
    rule: 'api',
    cause_id: await causeIn(tx, ticket),
  } as const;
  if ('kind' in saying) {
    await requireNoLoop(tx, conversation, '');
    const content = { ...sender, kind: saying.kind, body: '', extras: toJson(saying.extras) };
    return [await queueMessage(tx, conversation, ticket, content)];
  }
  const body = await fillVariables(
    tx,
    saying.body,
    ticket ?? { contact_id: conversation.contact_id },
    tx.now,
  );
  if (!saying.template) requireContent(body, Boolean(saying.files?.length));
  await requireNoLoop(tx, conversation, saying.files?.length ? '' : body);
  return queueOutreach(tx, line, conversation, ticket, { ...saying, body, sender });
}

async function store(
  tx: Tx,
  { admitted, body }: ApiCall<Addressed>,
  line: Line,
  way: Way,
  saying: Saying,
): Promise<Stored> {
  const { ticketId, externalKey = null } = body;
  const conversation = await enter(tx, line, way);
  const ticket =
    (await liveTicketOf(tx, conversation.id)) ??
    (ticketId ? await findTicket(tx, admitted.tenantId, ticketId) : null);
  const messageIds = (await queue(tx, line, conversation, ticket, saying)).map(({ id }) => id);
  const choices = ('choices' in saying && saying.choices) || [];
  await tx.insertAll(
    apiSendings,
    messageIds.map((message_id) => ({
      tenant_id: admitted.tenantId,
      api_config_id: admitted.config.id,
      conversation_id: conversation.id,
      message_id,
      external_key: externalKey,
      choices: choices.some(({ id }) => id !== undefined) ? toJson(choices) : null,
      created_at: tx.now,
    })),
  );
  return {
    messageId: messageIds[0] ?? 0,
    messageIds,
    contactId: conversation.contact_id,
    ticketId: ticket?.id ?? null,
    externalKey,
  };
}

async function wayOf(desk: Desk, { admitted, body }: ApiCall<Addressed>, line: Line): Promise<Way> {
  const { db } = desk;
  if (body.ticketId)
    return { conversationId: (await findOwnTicket(db, admitted, body.ticketId)).conversation_id };
  if (!body.number) throw nobodyNamed('number or ticketId');
  const beforeAsking = () => requireBudget(line, desk.clock.now());
  return wayToNumber(desk, admitted, line, body.number, beforeAsking).catch(
    async (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      await db.write(async (tx) => {
        await tellRefusal(tx, admitted.config, error, body.externalKey);
        if (error.code !== 'ERR_WAPP_INVALID_CONTACT') return;
        await spend(tx, await lockLine(tx, line));
        await noteFailure(tx, line.channel, { reason: 'unknown-recipient' });
      });
      throw error;
    },
  );
}

/** Stores a message for the outbox. It joins a live ticket if there is one, and opens none. */
export async function sendFor(
  desk: Desk,
  call: ApiCall<Addressed>,
  compose: (media: Media, line: Line) => Promise<Saying> | Saying,
): Promise<Stored> {
  const { db, files } = desk;
  const once = new Once<Stored>(call);
  const media = new Media(desk, call.admitted.tenantId);
  const dropFiles = () => files.discard([...call.files, ...media.gathered]);
  try {
    const earlier = await once.earlier(db);
    if (earlier) return await dropFiles().then(() => earlier);
    const line = await ownLine(desk, call.admitted);
    const way = await wayOf(desk, call, line);
    const saying = await compose(media, line);
    requireSizes([...call.files, ...media.gathered], line.can);
    const { stored, isNew } = await db.writeInTurn(call.admitted.tenantId, async (tx) => {
      let made: Stored | undefined;
      const result = await once.run(
        tx,
        async () => (made = await store(tx, call, line, way, saying)),
      );
      return { stored: result, isNew: result === made };
    });
    if (!isNew) await dropFiles();
    return stored;
  } catch (error) {
    if (error instanceof Refusal) await dropFiles();
    throw error;
  }
}
