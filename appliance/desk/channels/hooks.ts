import type { Hook } from '../../platform/db/transaction.ts';
import type { ChannelRow } from './tables.ts';

/** A deleted channel's row stays, so nothing cascades from it. This may be called more than once. */
export const purgingChannel: Hook<ChannelRow> = 'channel.purging';

export interface WorkMove {
  from: ChannelRow;
  to: ChannelRow;
  /** For the handlers to fill: the names of what sends by itself, and moved or could not. */
  senders: { moved: string[]; left: string[] };
}

export const movingWork: Hook<WorkMove> = 'channel.moving-work';
