import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { canMount } from './disk.ts';
import { soak } from './soak.ts';

const { values } = parseArgs({
  options: {
    database: { type: 'string', multiple: true, default: ['sqlite', 'postgres'] },
    messages: { type: 'string' },
    faults: { type: 'string' },
    seed: { type: 'string', default: '1' },
    short: { type: 'boolean', default: false },
  },
});

function whole(name, usual, most) {
  const value = Number(values[name] ?? usual);
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  console.error(`--${name} must be a whole number up to ${most}`);
  process.exit(2);
}

const isShort = values.short;
const plan = {
  isShort,
  seed: whole('seed', 1, 2 ** 32 - 1),
  messages: whole('messages', isShort ? 800 : 50_000, 200_000),
  faults: whole('faults', isShort ? 9 : 120, 1000),
};
if (values.database.some((name) => !['sqlite', 'postgres'].includes(name))) {
  console.error('--database must be sqlite or postgres');
  process.exit(2);
}

// In a mount namespace of its own, the disk that it fills is seen by nobody else and goes with it.
if (!process.env.SOAK_HAS_MOUNTS && canMount()) {
  const again = ['--mount', process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const env = { ...process.env, SOAK_HAS_MOUNTS: '1' };
  process.exit(spawnSync('unshare', again, { env, stdio: 'inherit' }).status ?? 1);
}

// Leaving by `exit` ends every server that was started.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const minutes = values.database.length * (3 + plan.messages / 2000 + plan.faults / 6);
setTimeout(() => {
  console.error(`The soak did not end in ${Math.round(minutes)} minutes`);
  process.exit(1);
}, minutes * 60_000);

const verdicts = [];
for (const database of values.database) {
  verdicts.push(soak({ ...plan, database }));
  // A short one mostly waits, so both go at once.
  if (!isShort) await verdicts.at(-1);
}
process.exit((await Promise.all(verdicts)).every(Boolean) ? 0 : 1);
