import type { Reader } from './reader.ts';
import { sql, type Sql } from './sql.ts';

/** Now, in epoch milliseconds, by the one clock that all hosts share. For judging who is alive. */
export const sharedNow = ({ dialect }: Reader): Sql =>
  dialect === 'postgres'
    ? sql`cast(extract(epoch from clock_timestamp()) * 1000 as bigint)`
    : sql`${Date.now()}`;
