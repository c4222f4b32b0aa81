import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/postgres.ts';
import { execute, INSTALLER, scratch } from '../support/releases.ts';

const NODE = `node-v24.1.0-linux-${process.arch}`;

/** Serves a stand-in for Node, listed under the checksum of `listed` if that is given. */
async function startMirror(listed?) {
  const folder = scratch();
  mkdirSync(join(folder, NODE, 'bin'), { recursive: true });
  for (const name of ['node', 'npm'])
    writeFileSync(join(folder, NODE, 'bin', name), '#!/bin/sh\n', { mode: 0o755 });
  const archive = execFileSync('tar', ['-cz', '-C', folder, NODE]);
  const sum = createHash('sha256')
    .update(listed ?? archive)
    .digest('hex');
  const files = {
    '/latest-v24.x/SHASUMS256.txt': `${'0'.repeat(64)}  ${NODE}.tar.xz\n${sum}  ${NODE}.tar.gz\n`,
    [`/latest-v24.x/${NODE}.tar.gz`]: archive,
  };
  const server = createServer(({ url }, response) =>
    response.writeHead(files[url] ? 200 : 404).end(files[url]),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { port: String(server.address().port), url: `http://127.0.0.1:${server.address().port}` };
}

/** Its release is no tarball, so it never gets further than Node. */
async function attempt(args, prefix = join(scratch(), 'balcao')) {
  const usual = ['--prefix', prefix, '--from', INSTALLER, '--port', String(await freePort())];
  return { prefix, ...(await execute(INSTALLER, [...usual, ...args])) };
}

describe.runIf(process.platform === 'linux')('install.sh', () => {
  test.each([
    ['--embedded', '--yes is required'],
    ['--yes --frobnicate', 'no option --frobnicate'],
    ['--yes --port 80', '--port must be'],
    ['--yes --domain', '--domain needs a value'],
    ['--yes --domain=https://desk.example.com', '--domain must be a name'],
    ['--yes --domain desk.example.com', 'add --system'],
    ['--yes --embedded --voice', '--voice changes this host'],
    ['--yes --voice-address 203.0.113.256', 'must be an IPv4 address'],
    ['--yes --embedded --database-url postgres://127.0.0.1/desk', 'not both'],
    ['--yes --database-url postgres://ana:segredo@127.0.0.1/desk', '--database-url -'],
    ['--yes --database-url -', 'no database URL'],
    ['--yes --embedded --from missing.tgz', 'does not exist'],
  ])('refuses %s before changing anything', async (args, cause) => {
    const { code, stderr, prefix } = await attempt(args.split(' '));
    expect(code).toBe(1);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain('segredo');
    expect(existsSync(prefix)).toBe(false);
  });

  test('refuses a port that is taken', async () => {
    const { port } = await startMirror();
    const { stderr } = await attempt(['--yes', '--embedded', '--port', port]);
    expect(stderr).toContain(`another program listens on port ${port}`);
  });

  test('neither installs into a folder with other files nor uninstalls from it', async () => {
    const prefix = scratch();
    mkdirSync(join(prefix, 'bin'));
    expect((await attempt(['--yes', '--embedded'], prefix)).stderr).toContain('holds other files');
    expect((await attempt(['--yes', '--uninstall'], prefix)).stderr).toContain('not installed');
    expect(readdirSync(prefix)).toEqual(['bin']);
  });

  test('takes Node from a mirror only if it matches its checksum', async () => {
    const from = ({ url }) => attempt(['--yes', '--embedded', '--own-node', '--node-mirror', url]);
    const good = await from(await startMirror());
    expect(readlinkSync(join(good.prefix, 'node'))).toBe(NODE);

    const bad = await from(await startMirror('another file'));
    expect(bad.stderr).toContain('does not match its checksum');
    expect(readdirSync(bad.prefix)).toEqual(['install.lock']);
  });
});
