import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Database } from './db/database.ts';
import type { Table } from './db/tables.ts';
import type { Presenter } from './events/feed.ts';
import type { Files } from './files/files.ts';
import type { HookHandler } from './hooks.ts';
import type { Route } from './http/route.ts';
import type { Upgrades } from './http/upgrades.ts';
import type { Worker } from './jobs/job.ts';
import type { Log } from './log.ts';
import type { Outbound } from './outbound.ts';
import type { Service } from './poller.ts';
import type { Rates } from './rates/rates.ts';
import type { Secrets } from './secrets.ts';
import type { Signals } from './signals.ts';

/** What features are given to work with. */
export interface Platform {
  config: Config;
  clock: Clock;
  log: Log;
  db: Database;
  signals: Signals;
  secrets: Secrets;
  files: Files;
  outbound: Outbound;
  rates: Rates;
  /** Every feature's, once all are registered. */
  tables(): readonly Table<unknown>[];
  jobsWaiting(): Promise<number>;
  /** Aborts when shutdown begins. */
  stopping: AbortSignal;
}

/** What an area adds to the appliance. */
export interface Feature {
  tables?: Table<unknown>[];
  routes?: Route[];
  workers?: Worker[];
  presenters?: Presenter[];
  hooks?: HookHandler[];
  services?: Service[];
  upgrades?: Upgrades;
}
