/** Something that we rest on is away or full. Nothing is wrong with the work, which can be tried again as it is. */
export class Outage extends Error {}

/** PostgreSQL's classes for a lost connection, no resources, a shutdown and a failing disk; then SQLite's and the system's. */
const CODES =
  /^(08...|53...|57P0.|58030|25P03|SQLITE_(FULL|IOERR|BUSY|CANTOPEN)|E(NOSPC|DQUOT|FBIG|CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH))$/;

/** The PostgreSQL driver gives its own failures no code. */
const MESSAGES =
  /^(Connection terminated|Client has encountered a connection error|Query read timeout|timeout exceeded when trying to connect)/;

export const isOutage = (error: unknown) =>
  error instanceof Outage ||
  (error instanceof Error &&
    (('code' in error && CODES.test(String(error.code))) || MESSAGES.test(error.message)));
