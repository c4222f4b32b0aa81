import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';

export interface LaneRow {
  id: number;
  tenant_id: number;
  /** Whose board it is on. Null on the shared one. */
  user_id: number | null;
  name: string;
  color: string;
  position: number;
}

export const lanes = defineTable<LaneRow>('lanes', { tenant: 'tenant_id', retention: 'forever' });

/** A contact in a lane. The key keeps it to one lane of each board. */
export interface CardRow {
  tenant_id: number;
  contact_id: number;
  lane_id: number;
  /** The lane's user, or 0 on the shared board. */
  board: number;
  /** Higher is nearer the top. */
  position: number;
  entered_at: number;
}

export const cards = defineTable<CardRow>('cards', {
  tenant: 'tenant_id',
  key: ['contact_id', 'board'],
  contact: ['contact_id'],
  retention: 'forever',
});

/** The cards of the contact `c` as one column. `cardsIn` reads it. */
export const CARD_LINES = sql`(
  select string_agg(board || ' ' || lane_id || ' ' || position, ',') from cards where contact_id = c.id)`;

export const cardsIn = (lines: string | null) =>
  (lines?.split(',') ?? [])
    .map((line) => {
      const [board = 0, laneId = 0, position = 0] = line.split(' ').map(Number);
      return { board, laneId, position };
    })
    .sort((a, b) => a.board - b.board);
