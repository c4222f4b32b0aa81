import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import { findPostgres } from '../../scripts/system.mjs';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export async function runSql(url, text, values?) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text, values).finally(() => client.end());
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throw-away server on loopback. Its `url` ends where a database's name goes. */
export async function startPostgres({ within = tmpdir(), more = [] } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error('PostgreSQL is not installed. `npm test` installs it, or says how.');
  const folder = mkdtempSync(join(within, 'balcao-postgres-'));
  const owner = unprivileged();
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder };
  execFileSync(
    join(bin, 'initdb'),
    ['-D', folder, '-U', 'balcao', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );

  const port = await freePort();
  const settings = [
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    'fsync=off',
    'max_connections=200',
    'deadlock_timeout=200ms',
    ...more,
  ];
  const url = `postgres://balcao@127.0.0.1:${port}/`;
  let server, exited;
  process.once('exit', () => server.kill('SIGQUIT'));

  /** Starts it unless it is running, and waits until it answers. */
  async function revive() {
    for (
      let starts = 0;
      !(await runSql(`${url}postgres`, 'select 1').catch(() => null));
      await pause(50)
    ) {
      if (server && server.exitCode === null && server.signalCode === null) continue;
      if (starts++ > 0) throw new Error(`PostgreSQL exited with ${server.exitCode}`);
      server = spawn(
        join(bin, 'postgres'),
        ['-D', folder, '-p', String(port), ...settings.flatMap((setting) => ['-c', setting])],
        { ...options, stdio: 'ignore' },
      );
      exited = once(server, 'exit');
    }
  }

  /** SIGINT shuts it down in order, and SIGQUIT as a crash would. */
  async function halt(signal = 'SIGQUIT') {
    server.kill(signal);
    await exited;
  }

  await revive();
  return {
    url,
    halt,
    revive,
    async stop() {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
