import type { Command } from 'commander';
import { Refusal } from '../../appliance/contract/errors.ts';
import { Mechanic, Operator } from '../../appliance/operator.ts';
import { needsPassphrase } from '../operations/passphrase.ts';
import { formatBytes, print } from '../output.ts';
import { withProgress } from '../progress.ts';
import { ask, confirm, hasTerminal, readPassword } from '../prompts.ts';

interface Options {
  out?: string;
  yes?: boolean;
  passphraseStdin?: boolean;
  safetyCopy?: boolean;
}

const PASSPHRASE = [
  '--passphrase-stdin',
  'read the passphrase from standard input (default: BALCAO_BACKUP_PASSPHRASE)',
] as const;

async function passphraseOf({ passphraseStdin }: Options): Promise<string | undefined> {
  const passphrase = passphraseStdin ? await readPassword() : undefined;
  // Taken for none, it would leave unencrypted what the operator means to encrypt.
  if (passphrase === '')
    throw new Refusal('ERR_INVALID_INPUT', undefined, 'the passphrase is empty');
  return passphrase;
}

/** At a terminal, asks for the passphrase of a backup that did not open. */
async function unlocking<T>(given: string | undefined, open: (passphrase?: string) => Promise<T>) {
  try {
    return await open(given);
  } catch (error) {
    if (!needsPassphrase(error) || !hasTerminal()) throw error;
    return open(await ask("The backup's passphrase", { secret: true }));
  }
}

const contents = ({
  rows,
  files,
  missingFiles,
}: {
  rows: number;
  files: number;
  missingFiles: number;
}) =>
  `${rows} rows and ${files} files${missingFiles > 0 ? ` (${missingFiles} were missing from the data folder)` : ''}`;

export function addBackup(program: Command): void {
  const backup = program.command('backup').description('make, check and restore backups');

  backup
    .command('create')
    .description('write the database, files and keys to one archive; safe while serving')
    .option('--out <file>', 'where to write it (default: the backup folder)')
    .option(...PASSPHRASE)
    .action(async (options: Options, command: Command) => {
      const request = { out: options.out, passphrase: await passphraseOf(options) };
      const made = await withProgress(command, (report) =>
        Operator.use((operator) => operator.backUp({ ...request, report })),
      );
      print(
        command,
        made,
        `Wrote ${made.file} (${formatBytes(made.bytes)}${made.isEncrypted ? ', encrypted' : ''}): ${contents(made)}.`,
      );
    });

  backup
    .command('list')
    .description('list the backups in the backup folder')
    .action(async (_options: Options, command: Command) => {
      const backups = await new Mechanic().listBackups();
      const lines = backups.map(({ file, bytes }) => `${formatBytes(bytes).padStart(9)}  ${file}`);
      print(
        command,
        { backups },
        lines.join('\n') || 'There are no backups. Make one with "balcao backup create".',
      );
    });

  backup
    .command('verify <file>')
    .description('read a whole backup and check it against its manifest')
    .option(...PASSPHRASE)
    .action(async (file: string, options: Options, command: Command) => {
      const found = await unlocking(await passphraseOf(options), (passphrase) =>
        withProgress(command, (report) =>
          new Mechanic().verifyBackup(file, { passphrase, report }),
        ),
      );
      print(command, found, `The backup is whole: ${contents(found)}, from ${found.createdAt}.`);
    });

  backup
    .command('restore <file>')
    .description('replace all data with a backup; the server must be stopped')
    .option('-y, --yes', 'do not ask')
    .option('--no-safety-copy', 'do not back up the present data first')
    .option(...PASSPHRASE)
    .action(async (file: string, options: Options, command: Command) => {
      const given = await passphraseOf(options);
      await confirm('Replace all data with this backup?', options.yes);
      const { safetyCopy } = options;
      const done = await unlocking(given, (passphrase) =>
        withProgress(command, (report) =>
          new Mechanic().restoreBackup(file, { passphrase, safetyCopy, report }),
        ),
      );
      const lines = [
        `Restored ${contents(done)}, from ${done.createdAt}.`,
        done.unconfirmed > 0 &&
          `${done.unconfirmed} messages that were waiting are now unconfirmed, and will not go by themselves.`,
        done.safetyFile && `The data that it replaced is in ${done.safetyFile}.`,
      ];
      print(command, done, lines.filter(Boolean).join('\n'));
    });
}
