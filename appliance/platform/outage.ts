// An outage says nothing about the work that met it, which can be tried again as it is.

export class DatabaseAway extends Error {}
export class BucketAway extends Error {}

/** PostgreSQL's classes for no resources and a failing disk, and SQLite's likes. */
const DATABASE_CODES = /^(53\d..|58030|SQLITE_(FULL|IOERR|BUSY|CANTOPEN))$/;
const DISK_CODES = /^E(NOSPC|DQUOT|FBIG)$/;

const hasCode = (error: unknown, codes: RegExp) =>
  error instanceof Error && 'code' in error && codes.test(String(error.code));

export const isDatabaseOutage = (error: unknown) =>
  error instanceof DatabaseAway || hasCode(error, DATABASE_CODES);

export const isOutage = (error: unknown) =>
  isDatabaseOutage(error) || error instanceof BucketAway || hasCode(error, DISK_CODES);
