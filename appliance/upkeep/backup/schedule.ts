import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { hostname } from 'node:os';
import { DateTime } from 'luxon';
import { isSetUp, tenantOf } from '../../accounts/tenants/tenants.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import { HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import { SetupError, type Config } from '../../platform/config.ts';
import { defineJob, sweep, worker } from '../../platform/jobs/job.ts';
import { withoutSecrets } from '../../platform/log.ts';
import type { Platform } from '../../platform/platform.ts';
import { liveProcesses } from '../../platform/processes.ts';
import { createBackup } from './create.ts';
import { backupPath, listBackups, pruneBackups } from './folder.ts';

const copyOffSite = defineJob<{ file: string; host: string }>('backup.command', {
  attempts: 5,
  backOff: { first: MINUTE, longest: HOUR },
  concurrency: 1,
});

/** Runs the operator's own command, which finds the file in `$1` and in `BALCAO_BACKUP_FILE`. */
export async function runAfterBackup(
  { backups }: Config,
  file: string,
  signal?: AbortSignal,
): Promise<void> {
  if (!backups.command) return;
  // In a session of its own: the service user chooses the command, and must not get root's terminal.
  const child = spawn('sh', ['-c', backups.command, 'sh', file], {
    env: { ...process.env, BALCAO_BACKUP_FILE: file },
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    signal,
    timeout: 6 * HOUR,
  });
  let lastWords = '';
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => (lastWords = (lastWords + text).slice(-4000)));
  await once(child, 'close');
  if (child.exitCode === 0) return;
  const said = withoutSecrets(lastWords).trim().slice(-300);
  throw new SetupError(
    `${file} was written, but BALCAO_BACKUP_COMMAND failed (${child.exitCode ?? child.signalCode}) ${said}`.trim(),
    { name: 'uncopied', detail: said },
  );
}

/** One that was missed, with the server down at its hour, is made as soon as it is up. */
async function isDue({ db, clock, config }: Platform, at: string): Promise<boolean> {
  if (!(await isSetUp(db)) || (await liveProcesses(db, 'backup')).length > 0) return false;
  const now = DateTime.fromMillis(clock.now(), {
    zone: (await tenantOf(db, MAIN_TENANT_ID)).time_zone,
  });
  const [hour, minute] = at.split(':').map(Number);
  const today = now.set({ hour, minute }).startOf('minute');
  const latestHour = today <= now ? today : today.minus({ days: 1 });
  const last = (await listBackups(config)).find(({ occasion }) => occasion === 'scheduled');
  return !last || Date.parse(last.createdAt) < latestHour.toMillis();
}

export function backupWorkers(platform: Platform) {
  const { config, clock, db, log } = platform;
  const workers = [
    sweep('backup.scheduled', 10 * MINUTE, async (signal) => {
      const { at, passphrase, command } = config.backups;
      if (at === null || !(await isDue(platform, at))) return;
      const { file, bytes, missingFiles } = await createBackup(
        platform,
        backupPath(config, 'scheduled', clock.now()),
        { passphrase, signal },
      );
      log.info({ file, bytes, missingFiles }, 'backup written');
      if (command)
        await db.write(async (tx) => tx.enqueue(copyOffSite, { file, host: hostname() }));
      if ((await liveProcesses(db, 'backup')).length === 0) await pruneBackups(config);
    }),

    worker(copyOffSite, {
      async run(made, signal) {
        const isOthers =
          !existsSync(made.file) &&
          made.host !== hostname() &&
          (await liveProcesses(db, 'server')).some(({ host }) => host === made.host);
        if (isOthers)
          await db.write(async (tx) => tx.enqueue(copyOffSite, made, { delay: 5 * SECOND }));
        else await runAfterBackup(config, made.file, signal);
      },
    }),
  ];
  // A host without a schedule must not use up the turn of the one that keeps the backups.
  return workers.map((each) => ({ ...each, isElsewhere: config.backups.at === null }));
}
