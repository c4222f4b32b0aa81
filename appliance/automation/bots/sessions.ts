import { closedFeaturesOf } from '../../accounts/plans/features.ts';
import { isInGoodStanding } from '../../accounts/tenants/standing.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { logActivity } from '../../desk/tickets/activity.ts';
import { leftBot } from '../../desk/tickets/hooks.ts';
import { moveTicket } from '../../desk/tickets/move.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { MINUTE } from '../../platform/clock.ts';
import { toJson, type Json } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import type { DueRow } from '../../platform/jobs/due-rows.ts';
import type { BotRef } from './bot.ts';

/** More bots than this on one ticket in a minute are passing it round among themselves. */
const STARTS_PER_MINUTE = 12;

/** One for each ticket that a bot has. */
export interface SessionRow extends DueRow {
  tenant_id: number;
  ticket_id: number;
  kind: BotRef['kind'];
  bot_id: number;
  state: Json<unknown> | null;
  turns: number;
  /** The bot has had the customer's messages up to this one. */
  heard_id: number;
  /** The customer's message that its words answer. */
  cause_id: number | null;
  spoke_at: number;
}

export const botSessions = defineTable<SessionRow>('bot_sessions', {
  tenant: 'tenant_id',
  contact: ['ticket_id'],
  retention: 'forever',
});

export async function endSession(tx: Tx, ticket: TicketRow): Promise<void> {
  await tx.run(sql`delete from bot_sessions where ticket_id = ${ticket.id}`);
}

export const silenceBot = on(leftBot, endSession);

export async function wakeBot(tx: Tx, ticket: TicketRow): Promise<void> {
  await tx.run(sql`update bot_sessions set due_at = ${tx.now} where ticket_id = ${ticket.id}`);
  tx.signal(botSessions.name);
}

/** For a bot that is going, so that none of its customers waits on it. */
export async function wakeAllOf(tx: Tx, tenantId: number, { kind, id }: BotRef): Promise<void> {
  await tx.run(
    sql`update bot_sessions set due_at = ${tx.now} where tenant_id = ${tenantId} and kind = ${kind} and bot_id = ${id}`,
  );
  tx.signal(botSessions.name);
}

/** Whether a bot of this kind may answer the ticket now. */
export async function admitsBot(
  db: Reader,
  ticket: TicketRow,
  kind: BotRef['kind'],
  now: number,
): Promise<boolean> {
  if (ticket.is_group || ticket.status === 'closed') return false;
  const isWelcome = await db.first(sql`
    select 1 from contacts where id = ${ticket.contact_id} and not is_bot_disabled
      and ${kind === 'integration' ? sql`not is_integration_disabled` : sql`true`}`);
  if (!isWelcome || !(await isInGoodStanding(db, ticket.tenant_id, now))) return false;
  return kind !== 'flow' || !(await closedFeaturesOf(db, ticket.tenant_id)).flows;
}

const isGoingRound = async (tx: Tx, { id }: TicketRow) =>
  (await tx.count(sql`
    select count(*) as count from ticket_activities
    where ticket_id = ${id} and type = 'bot-started' and created_at > ${tx.now - MINUTE}`)) >=
  STARTS_PER_MINUTE;

interface Start {
  /** The customer's message that the bot should hear first. Without one it hears only later ones. */
  hearing?: MessageRow;
  state?: unknown;
  /** The person who hands it over. */
  byId?: number | null;
}

/** Gives a locked, live ticket to a bot, in place of whoever had it. Null if no bot may take it. */
export async function startBot(
  tx: Tx,
  ticket: TicketRow,
  bot: BotRef,
  { hearing, state, byId = null }: Start = {},
): Promise<TicketRow | null> {
  if (!(await admitsBot(tx, ticket, bot.kind, tx.now)) || (await isGoingRound(tx, ticket)))
    return null;
  const moved = await moveTicket(tx, ticket, {
    status: 'pending',
    user_id: null,
    is_bot: true,
    is_handled: false,
    chat_flow_id: bot.kind === 'flow' ? bot.id : null,
  });
  await endSession(tx, moved);
  const lastAsked = await tx.count(
    sql`select max(id) as count from messages where ticket_id = ${ticket.id} and origin = 'customer'`,
  );
  await tx.insert(botSessions, {
    tenant_id: ticket.tenant_id,
    ticket_id: ticket.id,
    kind: bot.kind,
    bot_id: bot.id,
    lane: `${bot.kind} ${bot.id}`,
    state: state === undefined ? null : toJson(state),
    heard_id: hearing ? hearing.id - 1 : lastAsked,
    cause_id: lastAsked || null,
    spoke_at: tx.now,
    due_at: tx.now,
  });
  await logActivity(tx, moved, 'bot-started', byId);
  tx.signal(botSessions.name);
  return moved;
}
