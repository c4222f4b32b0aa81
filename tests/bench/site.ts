import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { startMeta } from '../doubles/meta.ts';
import { startTelegram } from '../doubles/telegram.ts';
import { ok } from '../support/client.ts';
import { Company, PASSWORD, Staff } from '../support/company.ts';
import { startPostgres } from '../support/postgres.ts';
import { balcao, ServerProcess } from '../support/process.ts';

export const ADMIN = 'admin@bench.example';
const METRICS_TOKEN = 'the-benchmark-token';
const SIZE = 'demo --contacts 100000 --tickets 100000 --messages 1000000';
/** The tests' server is not durable. This one is, and has the memory that the manual advises. */
const POSTGRES = ['fsync=on', 'shared_buffers=1GB', 'max_wal_size=4GB'];

async function run(env, command, input?) {
  const { code, stderr } = await balcao(env, command.split(' '), input);
  if (code !== 0) throw new Error(stderr);
}

/** What autovacuum would do in the minutes after a bulk load, and otherwise in the middle of the measurements. */
export async function tidy({ BALCAO_DATABASE_URL: connectionString }) {
  if (!connectionString) return;
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query('vacuum analyze');
  await client.query('checkpoint');
  await client.end();
}

async function logIn(server) {
  const company = new Company(server, await Staff.logIn(server, ADMIN));
  const { users } = await ok(company.admin.get('/users'));
  const agents = [];
  for (const { id, email, invited } of users.filter(({ profile }) => profile === 'user')) {
    if (invited) await ok(company.admin.put(`/users/${id}`, { password: PASSWORD }));
    // Each comes from an address of their own, as logins from one are limited.
    const from = { 'x-forwarded-for': `2001:db8:${id}::1` };
    const { token } = await ok(
      company.admin.post('/auth/login', { email, password: PASSWORD }, from),
    );
    agents.push(new Staff(server, { authorization: `Bearer ${token}` }));
  }
  return { company, agents };
}

/** The built server on the benchmark's data, with the floor beside it. `home` and `url` keep the data for another run. */
export async function openSite(database, { home, url }) {
  const folder = home ?? mkdtempSync(join(tmpdir(), 'balcao-bench-'));
  const postgres = database === 'postgres' && !url ? await startPostgres({ more: POSTGRES }) : null;
  const [telegram, meta] = [await startTelegram(), await startMeta()];
  const server = new ServerProcess(
    {
      BALCAO_HOME: folder,
      BALCAO_API_RATE: '0',
      BALCAO_METRICS_TOKEN: METRICS_TOKEN,
      BALCAO_DATABASE_URL: postgres ? `${postgres.url}postgres` : url,
    },
    telegram,
    meta,
  );
  await server.start();
  if (!server.isSetUp) {
    await server.stop();
    console.log(`Loading ${database}: balcao ${SIZE}`);
    await run(
      server.env,
      `setup --yes --company Aurora --admin-email ${ADMIN} --password-stdin`,
      PASSWORD,
    );
    await run(server.env, SIZE);
    await tidy(server.env);
    await server.start();
  }

  const floor = fork(join(import.meta.dirname, 'floor.ts'), {
    env: { ...process.env, ...server.env },
  });
  const [floorUrl] = await once(floor, 'message');

  return {
    database,
    server,
    ...(await logIn(server)),
    /** Access tokens last a quarter of an hour. */
    async logInAgain() {
      Object.assign(this, await logIn(server));
    },
    floorUrl,
    async jobsWaiting() {
      const response = await fetch(`${server.url}/metrics`, {
        headers: { authorization: `Bearer ${METRICS_TOKEN}` },
      });
      return Number(/^balcao_jobs_waiting (\d+)/m.exec(await response.text())[1]);
    },
    async close() {
      floor.kill();
      await server.stop();
      await Promise.all([telegram.stop(), meta.stop(), postgres?.stop()]);
      if (!home) rmSync(folder, { recursive: true });
    },
  };
}
