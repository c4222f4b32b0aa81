import { capabilitiesOf } from '../../desk/channels/capabilities.ts';
import { channels } from '../../desk/channels/tables.ts';
import type { Desk } from '../../desk/desk.ts';
import { queueComposition } from '../../desk/messages/compose.ts';
import { placeOf } from '../../desk/messages/store.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { findTicket, lockTicket } from '../../desk/tickets/access.ts';
import { moveTicket } from '../../desk/tickets/move.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { SECOND } from '../../platform/clock.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { DueRows } from '../../platform/jobs/due-rows.ts';
import { isDatabaseOutage } from '../../platform/outage.ts';
import type { Bot, BotRef, Move, Stage } from './bot.ts';
import { handOver } from './handover.ts';
import { admitsBot, botSessions, type SessionRow } from './sessions.ts';

const TURNS_PER_BOT = 16;
const HEARD_PER_TURN = 20;
/** How long a turn waits for a file to come, or a voice note to be put into words. */
const ARRIVAL_PATIENCE = 45 * SECOND;

export type Bots = Record<BotRef['kind'], Bot<unknown>>;

const unheardBy = (db: Reader, { ticket_id, heard_id }: SessionRow) =>
  db.all<MessageRow>(sql`
    select * from messages where ticket_id = ${ticket_id} and id > ${heard_id}
      and origin = 'customer' and rule is null and kind not in ('notice', 'comment') order by id limit ${HEARD_PER_TURN}`);

const withTranscript = (message: MessageRow): MessageRow => ({
  ...message,
  body: message.body || fromJson(message.extras)?.transcript || '',
});

const isStillArriving = async (db: Reader, { ticket_id, heard_id }: SessionRow, now: number) =>
  Boolean(
    await db.first(sql`
      select 1 from messages m where ticket_id = ${ticket_id} and id > ${heard_id} and created_at > ${now - ARRIVAL_PATIENCE}
        and (file_state = 'downloading' or exists (select 1 from transcriptions where message_id = m.id)) limit 1`),
  );

const sessionNow = (tx: Tx, { id, turns }: SessionRow) =>
  tx.first<SessionRow>(sql`select * from bot_sessions where id = ${id} and turns = ${turns}`);

async function stageFor(
  tx: Tx,
  { providers }: Desk,
  ticket: TicketRow,
  session: SessionRow,
): Promise<Stage> {
  const channel = await tx
    .table(channels, ticket.tenant_id)
    .where({ id: ticket.channel_id })
    .first();
  const sender = { origin: 'bot', rule: session.kind, cause_id: session.cause_id } as const;
  return {
    tx,
    ticket,
    async say(speech) {
      if (!channel || channel.status === 'archived') return [];
      const can = capabilitiesOf(providers, channel);
      return queueComposition(tx, placeOf(ticket), ticket, { ...speech, sender }, can);
    },
  };
}

/** False if the move was dropped, because the session has ended or moved on meanwhile. */
async function play(
  tx: Tx,
  desk: Desk,
  before: SessionRow,
  heard: MessageRow[],
  move: Move<unknown>,
): Promise<boolean> {
  if (!(await sessionNow(tx, before))) return false;
  const ticket = await lockTicket(tx, before.tenant_id, before.ticket_id);
  if (!(await sessionNow(tx, before))) return false;
  const last = heard.at(-1)?.id;
  const session = {
    ...before,
    heard_id: last ?? before.heard_id,
    cause_id: last ?? before.cause_id,
  };
  const pause = await move(await stageFor(tx, desk, ticket, session));
  if (!(await sessionNow(tx, before))) return true;
  if (!pause) {
    await handOver(tx, await findTicket(tx, ticket.tenant_id, ticket.id), {});
    return true;
  }
  const hasMore = (await unheardBy(tx, session)).length > 0;
  await tx.update(botSessions, session, {
    state: toJson(pause.state),
    turns: session.turns + 1,
    heard_id: session.heard_id,
    cause_id: session.cause_id,
    spoke_at: tx.now,
    due_at: hasMore ? tx.now : (pause.wakeAt ?? null),
  });
  return true;
}

const stepAside: Move<unknown> = ({ tx, ticket }) =>
  moveTicket(tx, ticket, { is_bot: false }).then(() => null);
const giveUp: Move<unknown> = ({ tx, ticket }) =>
  handOver(tx, ticket, { reason: 'failed' }).then(() => null);

async function takeTurn(
  desk: Desk,
  bots: Bots,
  session: SessionRow,
  signal: AbortSignal,
): Promise<void> {
  const { db, clock, files, log } = desk;
  if (await isStillArriving(db, session, clock.now())) {
    await db.write((tx) =>
      tx.run(sql`update bot_sessions set due_at = ${tx.now + SECOND} where id = ${session.id}`),
    );
    return;
  }
  const heard = (await unheardBy(db, session)).map(withTranscript);
  const made: StoredFile[] = [];
  const act = (move: Move<unknown>) => db.write((tx) => play(tx, desk, session, heard, move));
  let isPlayed = false;
  try {
    const ticket = await findTicket(db, session.tenant_id, session.ticket_id);
    const mayPlay = await admitsBot(db, ticket, session.kind, clock.now());
    const turn = {
      ticket,
      botId: session.bot_id,
      state: fromJson(session.state),
      heard,
      signal,
      made,
    };
    isPlayed = await act(mayPlay ? await bots[session.kind].think(turn) : stepAside);
  } catch (error) {
    // The turn is taken again after the restart.
    if (signal.aborted) return;
    // Not the bot's fault, so it keeps the customer. The commit may have gone through, with its files.
    if (isDatabaseOutage(error)) {
      isPlayed = true;
      throw error;
    }
    log.warn({ error, ticketId: session.ticket_id, bot: session.lane }, 'a bot failed');
    await act(giveUp);
  } finally {
    if (!isPlayed) await files.discard(made);
  }
}

export const botRunner = (desk: Desk, bots: Bots) =>
  new DueRows(desk, {
    table: botSessions,
    perLane: TURNS_PER_BOT,
    run: (session, signal) => takeTurn(desk, bots, session, signal),
  });
