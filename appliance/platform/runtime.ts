import { setMaxListeners } from 'node:events';
import { mkdirSync } from 'node:fs';
import type { DestinationStream } from 'pino';
import type { Authenticator } from './actor.ts';
import { HOUR, SECOND, systemClock, type Clock } from './clock.ts';
import { loadConfig, SetupError, type Config, type Environment } from './config.ts';
import { Database } from './db/database.ts';
import type { Release } from './db/engine.ts';
import { migrate, type Migration } from './db/migrate.ts';
import { deleteExpiredRows } from './db/retention.ts';
import type { Table } from './db/tables.ts';
import { Feed } from './events/feed.ts';
import { eventCounters, events, storeEvents } from './events/store.ts';
import { discardWorker } from './files/discarding.ts';
import { Files } from './files/files.ts';
import { openStores } from './files/stores.ts';
import { jobSignal, sweep } from './jobs/job.ts';
import type { JobQueue } from './jobs/queue.ts';
import { jobRunner } from './jobs/runner.ts';
import { tableQueue } from './jobs/table-queue.ts';
import { failedJobs, jobs, jobSchedules } from './jobs/tables.ts';
import { createLog, describeError } from './log.ts';
import { Outbound, type Resolver } from './outbound.ts';
import type { Feature, Platform } from './platform.ts';
import type { Service } from './poller.ts';
import { heartbeat, processes } from './processes.ts';
import { rateCounts, Rates } from './rates/rates.ts';
import { Hub } from './realtime/hub.ts';
import { holdInPlace } from './replacement.ts';
import { Secrets } from './secrets.ts';
import { Signals } from './signals.ts';

export interface RuntimeOverrides {
  env?: Environment;
  clock?: Clock;
  logTo?: DestinationStream;
  resolver?: Resolver;
  /** The caller already has the database alone. */
  isHeld?: boolean;
  /** In milliseconds. */
  waits?: { jobLease?: number; socketPatience?: number; action?: number };
}

export interface Blueprint {
  migrations: readonly Migration[];
  assemble(platform: Platform): { features: Feature[]; authenticator: Authenticator };
}

function makeHome(home: string): void {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new SetupError(`Cannot use the data folder (${describeError(error)}). Set BALCAO_HOME`);
  }
}

/** Opens the database and wires the features together. Nothing runs in the background until `serve`. */
export async function openRuntime(blueprint: Blueprint, overrides: RuntimeOverrides) {
  const config = loadConfig(overrides.env ?? process.env);
  makeHome(config.home);
  const release = overrides.isHeld ? async () => {} : await holdInPlace(config);
  return openHeld(blueprint, overrides, config, release).catch(async (error: unknown) => {
    await release();
    throw error;
  });
}

async function openHeld(
  blueprint: Blueprint,
  overrides: RuntimeOverrides,
  config: Config,
  release: Release,
) {
  const { clock = systemClock, logTo = process.stderr, waits = {} } = overrides;
  const { jobLease = 30 * SECOND, socketPatience = 10 * SECOND } = waits;
  const log = createLog(config.logLevel, logTo);
  const signals = new Signals();
  const secrets = new Secrets(config.home);
  const stores = await openStores(config);
  const shutdown = new AbortController();
  setMaxListeners(0, shutdown.signal);

  const db: Database = await Database.open({
    config,
    clock,
    log,
    signals,
    actionTimeout: waits.action,
    tables: () => tables,
    async runHook(tx, name, details) {
      for (const { hook, handle } of hooks) if (hook === name) await handle(tx, details as never);
    },
    async storeEffects(tx, effects) {
      if (effects.jobs.length > 0) {
        await queue.add(tx, effects.jobs);
        for (const { name } of effects.jobs) tx.signal(jobSignal(name));
      }
      // Last, because the company's event counter stays locked from here to the commit.
      await storeEvents(tx, effects.events);
    },
  });

  const platform: Platform = {
    config,
    clock,
    log,
    db,
    signals,
    secrets,
    files: new Files(stores.inUse, secrets, clock, config),
    outbound: new Outbound(config.outboundAllow, overrides.resolver),
    rates: new Rates(db, secrets, log),
    tables: () => tables,
    jobsWaiting: () => queue.waiting(),
    stopping: shutdown.signal,
  };
  const assembled = blueprint.assemble(platform);
  const features: Feature[] = [
    {
      tables: [jobs, jobSchedules, failedJobs, events, eventCounters, processes, rateCounts],
      services: [platform.rates],
      workers: [
        sweep('retention', HOUR, (signal) => deleteExpiredRows(db, tables, signal)),
        discardWorker(platform),
      ],
    },
    ...assembled.features,
  ];
  const tables: Table<unknown>[] = features.flatMap((feature) => feature.tables ?? []);
  const hooks = features.flatMap((feature) => feature.hooks ?? []);
  const workers = features.flatMap((feature) => feature.workers ?? []);

  async function openQueue(): Promise<JobQueue> {
    if (!config.databaseUrl) return tableQueue(db, jobLease);
    const { bossQueue } = await import('./jobs/boss-queue.ts');
    return bossQueue({
      url: config.databaseUrl,
      log,
      names: workers.map(({ job }) => job.name),
      lease: jobLease,
    });
  }

  const queue: JobQueue = await migrate(db, blueprint.migrations)
    .then(openQueue)
    .catch(async (error: unknown) => {
      await db.close();
      throw error;
    });

  const running: Service[] = [];
  let closing: Promise<void> | undefined;

  async function serve(): Promise<void> {
    // Commands that only touch the database do not pay for loading the web server.
    const [{ httpServer }, { withSystemRoutes }] = await Promise.all([
      import('./http/server.ts'),
      import('./http/system-routes.ts'),
    ]);
    const feed = new Feed(
      db,
      features.flatMap((feature) => feature.presenters ?? []),
    );
    const hub = new Hub(platform, feed, assembled.authenticator);
    const routes = withSystemRoutes(
      platform,
      hub,
      features.flatMap((feature) => feature.routes ?? []),
    );
    db.hearOtherProcesses();
    const setup = {
      key_mark: secrets.derive('key', 'mark'),
      file_store: config.databaseUrl || stores.bucket ? await stores.inUse.identify() : null,
    };
    const services = [
      // First, so that a wrong key or a port in use stops us before any channel has been taken over.
      heartbeat(db, log, 'server', setup),
      await httpServer(
        platform,
        routes,
        hub,
        socketPatience,
        features.map((feature) => feature.upgrades ?? {}),
      ),
      jobRunner(
        platform,
        queue,
        workers.filter(({ isElsewhere }) => !isElsewhere),
        jobLease,
      ),
      ...features.flatMap((feature) => feature.services ?? []),
    ];
    for (const service of services) {
      await service.start();
      running.push(service);
    }
  }

  /** Stops taking work, finishes what is under way, and then lets go of the database. */
  async function close(): Promise<void> {
    shutdown.abort();
    const stops = await Promise.allSettled(running.map(async (service) => service.stop()));
    for (const stop of stops)
      if (stop.status === 'rejected')
        log.error({ error: stop.reason as unknown }, 'a part did not stop cleanly');
    await queue.close();
    await db.close();
    await release();
  }

  return { platform, tables, queue, serve, close: () => (closing ??= close()) };
}

export type Runtime = Awaited<ReturnType<typeof openRuntime>>;
