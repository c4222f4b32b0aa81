import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, execute, scratch } from './releases.ts';

/** A pretend server behind NAT, on which `run` takes the installer's options. */
export function voiceHost() {
  const folder = scratch();
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  async function run(options, env = {}) {
    writeFileSync(join(folder, 'calls'), '');
    const args = [
      join(import.meta.dirname, 'voice-host.sh'),
      ...options.split(' ').filter(Boolean),
    ];
    const usual = { CHECKOUT, HOST: folder, ADDRESS: '10.0.0.5', NAMED: '203.0.113.7' };
    return {
      ...(await execute('bash', args, { env: { ...usual, ...env } })),
      calls: read('calls'),
    };
  }
  return { folder, read, run };
}
