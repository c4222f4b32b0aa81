import type { Desk } from '../../desk/desk.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import type { Sql } from '../../platform/db/sql.ts';
import type { Table } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Line } from './line.ts';
import type { SendingRow } from './tables.ts';

/** Campaigns or follow-ups: something that works through rows, one person at a time. */
export interface Sender {
  rule: 'campaign' | 'follow-up';
  table: Table<SendingRow>;
  /** Where the budget keeps the time of its last send. */
  stamp: 'last_campaign_at' | 'last_follow_up_at';
  /** Whether its messages show at once in the contact's live ticket, if there is one. */
  joinsTickets: boolean;
  /** Selects the `channel_id` of every channel where it has something due. */
  dueChannels(now: number): Sql;
  /** Work that needs no budget, such as marking a campaign finished. */
  tend?(desk: Desk, line: Line): Promise<void>;
  /** Takes a turn if one is due, on a line that nothing holds. True asks for another at once; a message's outcome does that by itself. */
  next(desk: Desk, line: Line): Promise<boolean>;
  /** Whether a message that is already queued should still go. */
  stillWants(tx: Tx, sendingId: number): Promise<boolean>;
}

/** The client id of a turn's messages. It leads back to the row, however many parts there are. */
export const markOf = ({ id }: SendingRow, now: number) => `turn:${id}:${now}`;

export function turnOf({ client_id }: MessageRow) {
  const [, id, at, part] = /^turn:(\d+):(\d+)(#\d+)?$/.exec(client_id ?? '') ?? [];
  return id ? { id: Number(id), handledAt: Number(at), isFirst: !part } : undefined;
}
