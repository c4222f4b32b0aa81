import type { MessageRule } from '../../contract/messages.ts';
import type { Composition } from '../../desk/messages/compose.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { StoredFile } from '../../platform/files/store.ts';

export interface BotRef {
  kind: Extract<MessageRule, 'flow' | 'integration'>;
  id: number;
}

export interface Turn<State> {
  ticket: TicketRow;
  botId: number;
  /** Null on the first turn. */
  state: State | null;
  /** What the customer has written since the last turn, oldest first. Empty when the clock or a hand-over woke the bot. */
  heard: MessageRow[];
  /** Aborts at shutdown. */
  signal: AbortSignal;
  /** Add each file that is saved for this turn, so that it is removed if the move is dropped. */
  made: StoredFile[];
}

/** Text is sent as given, so a bot fills in its own variables. */
export type Speech = Omit<Composition, 'sender' | 'clientId'>;

/** The transaction in which a turn takes effect. The ticket is locked, and still the bot's. */
export interface Stage {
  tx: Tx;
  ticket: TicketRow;
  say(speech: Speech): Promise<MessageRow[]>;
}

/** With `wakeAt`, the bot gets a turn then even if the customer is silent. */
export interface Pause<State> {
  state: State;
  wakeAt?: number;
}

/** Gives null once it has passed the ticket on, closed it or started another bot. */
export type Move<State> = (stage: Stage) => Promise<Pause<State> | null>;

/**
 * `think` runs outside any transaction, one turn at a time for each ticket, and may call other
 * servers. Its move is dropped if a person has taken over meanwhile. If it throws, the ticket goes
 * to a person.
 */
export interface Bot<State> {
  think(turn: Turn<State>): Promise<Move<State>>;
}

export interface Arrival {
  ticket: TicketRow;
  message: MessageRow;
  /** The customer has just opened the ticket with this message. */
  isFirst: boolean;
}

/** Names the bot that should take a ticket which no person has handled, if there is one. */
export type Chooser = (tx: Tx, arrival: Arrival) => Promise<BotRef | null>;
