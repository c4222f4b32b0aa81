import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/postgres.ts';
import {
  CHECKOUT,
  execute,
  holdConversation,
  INSTALLER,
  logInAt,
  scratch,
  succeed,
} from '../support/releases.ts';

const shelf = mkdtempSync(join(tmpdir(), 'balcao-'));
const json = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const sources = { tarball: '', 'git URL': `git+file://${CHECKOUT}` };

beforeAll(async () => {
  const packed = await succeed('npm', ['pack', '--pack-destination', shelf], { cwd: CHECKOUT });
  sources.tarball = join(shelf, packed.trim().split('\n').at(-1));

  // Offered as sqlite3's ready-made binary, so that nothing is downloaded or compiled for it.
  const sqlite = join(CHECKOUT, 'node_modules/sqlite3');
  const { version, binary } = json(sqlite, 'package.json');
  for (const napi of binary.napi_versions) {
    const name = `sqlite3-v${version}-napi-v${napi}-${process.platform}-${process.arch}.tar.gz`;
    execFileSync('tar', [
      '-czf',
      join(shelf, name),
      '-C',
      sqlite,
      'build/Release/node_sqlite3.node',
    ]);
  }
});
afterAll(() => rmSync(shelf, { recursive: true }));

test.each(Object.keys(sources))(
  'installed by npm from a %s, it holds a conversation',
  async (source) => {
    const [prefix, port] = [scratch(), await freePort()];
    const isGlobal = source === 'tarball';
    const place = [...(isGlobal ? ['--global'] : []), '--prefix', prefix];
    await succeed('npm', ['install', ...place, '--prefer-offline', sources[source]], {
      cwd: prefix,
      env: {
        npm_config_sqlite3_local_prebuilds: shelf,
        npm_config_sqlite3_binary_host: `http://127.0.0.1:${port}`,
      },
    });
    const command = join(prefix, isGlobal ? 'bin/balcao' : 'node_modules/.bin/balcao');
    const env = { BALCAO_HOME: join(prefix, 'data'), BALCAO_PORT: String(port) };
    onTestFinished(() => execute(command, ['stop'], { env }));
    await succeed(command, ['start'], { env });
    expect((await holdConversation(command, port, env)).contact.name).toBe('Bia');
  },
);

test('install.sh installs its checkout with the locked versions, and again over the same data', async () => {
  const [prefix, port] = [join(scratch(), 'balcao'), await freePort()];
  const command = join(prefix, 'bin/balcao');
  onTestFinished(() => execute(command, ['stop']));
  await succeed(INSTALLER, ['--yes', '--prefix', prefix, '--embedded', '--port', String(port)]);
  const ticket = await holdConversation(command, port);

  const locked = json(CHECKOUT, 'package-lock.json').packages;
  const installed = json(prefix, 'current/node_modules/.package-lock.json').packages;
  expect(
    Object.keys(installed).filter((path) => installed[path].version !== locked[path]?.version),
  ).toEqual([]);
  expect(existsSync(join(prefix, 'current/node_modules/typescript'))).toBe(false);

  await succeed(INSTALLER, ['--yes', '--prefix', prefix]);
  expect(await (await logInAt(port)).bodies(ticket)).toEqual(['Olá', 'Bom dia']);
});
