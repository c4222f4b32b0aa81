import type { Hook } from '../../platform/db/transaction.ts';
import type { ChannelRow } from './tables.ts';

/** A deleted channel's row stays, so nothing cascades from it. This may be called more than once. */
export const purgingChannel: Hook<ChannelRow> = 'channel.purging';
