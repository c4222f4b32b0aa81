import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { engineAt } from '../../appliance/platform/db/engines.ts';
import { startMeta } from '../doubles/meta.ts';
import { startTelegram } from '../doubles/telegram.ts';
import { eventually } from '../support/eventually.ts';
import { runSql, startPostgres } from '../support/postgres.ts';
import { ServerProcess } from '../support/process.ts';
import { openDisk } from './disk.ts';

const WEIGH = new URL('weigh.mjs', import.meta.url).href;

/** The built server, once on SQLite or twice on a PostgreSQL of its own, with the providers' doubles. */
export class Site {
  servers = [];
  /** Servers that ended without being told to. */
  crashes = [];
  /** How often each error was logged. */
  errors = new Map();
  /** How many requests were answered with "try again". */
  refusals = 0;
  private turn = 0;

  /** Each in turn, like a proxy that checks no health. */
  get url() {
    return this.servers[this.turn++ % this.servers.length].url;
  }

  async open(database) {
    this.disk = openDisk(() => this.servers.map(({ child }) => child.pid));
    [this.telegram, this.meta] = [await startTelegram(), await startMeta()];
    this.place = { home: join(this.disk.folder, 'home') };
    if (database === 'postgres') {
      this.postgres = await startPostgres({
        within: this.disk.folder,
        more: ['max_wal_size=128MB'],
      });
      await runSql(`${this.postgres.url}postgres`, 'create database soak');
      this.place.databaseUrl = `${this.postgres.url}soak`;
    }
    const env = {
      BALCAO_HOME: this.place.home,
      BALCAO_DATABASE_URL: this.place.databaseUrl,
      BALCAO_API_RATE: '1000000',
      BALCAO_LOG_LEVEL: 'error',
      NODE_OPTIONS: `--expose-gc --import=${WEIGH}`,
    };
    for (let count = this.postgres ? 2 : 1; count > 0; count--)
      this.servers.push(new ServerProcess(env, this.telegram, this.meta));
    await Promise.all(this.servers.map((server) => this.start(server)));
  }

  async start(server) {
    await server.start();
    const { child, ended } = server;
    void ended.then(({ stderr }) => {
      if (!child.wasStopped) this.crashes.push(stderr.slice(-2000));
      for (const line of stderr.split('\n').filter((each) => /^{.*}$/.test(each))) {
        const { msg, error } = JSON.parse(line);
        const what = `${msg}: ${error?.message}`;
        this.errors.set(what, (this.errors.get(what) ?? 0) + 1);
      }
    });
  }

  stop(server, signal) {
    server.child.wasStopped = true;
    return server.stop(signal);
  }

  /** Repeats a request until it is acknowledged, as providers and our own clients do. */
  async insist(call) {
    for (const giveUpAt = Date.now() + 120_000; ; await pause(100)) {
      const patience = new AbortController();
      const answer = await Promise.race([call(), pause(10_000, null, patience)])
        .catch(() => null)
        .finally(() => patience.abort());
      const status = answer?.status ?? answer;
      if (status === 200) return answer.body;
      if (status === 503) this.refusals++;
      const isFinal = status !== null && status < 500 && status !== 429;
      if (isFinal || Date.now() > giveUpAt || this.crashes.length > 0)
        throw new Error(`${call} gave ${status} ${JSON.stringify(answer?.body)}`);
    }
  }

  async rows(text) {
    const snapshot = await (await engineAt(this.place)).snapshot();
    return (await snapshot.run(text, []).finally(() => snapshot.close())).rows;
  }

  async change(text) {
    await (await engineAt(this.place)).withSchemaAccess((knex) => knex.raw(text));
  }

  /** Each server's memory, in bytes. */
  weigh() {
    return Promise.all(
      this.servers.map(async ({ child, output }) => {
        const from = output.stdout.length;
        child.kill('SIGUSR2');
        return JSON.parse(await eventually(() => output.stdout.slice(from), 'a weighing'));
      }),
    );
  }

  async close() {
    await Promise.all(this.servers.map((server) => server.child && this.stop(server, 'SIGKILL')));
    await Promise.all([this.postgres, this.telegram, this.meta].map((one) => one?.stop()));
    this.disk.close();
  }
}
