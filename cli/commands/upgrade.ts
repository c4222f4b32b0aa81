import type { Command } from 'commander';
import { Mechanic, Operator, SetupError, version } from '../../appliance/operator.ts';
import { upgrade } from '../operations/upgrade.ts';
import { print, wantsJson } from '../output.ts';

/** An older release runs these during an upgrade, so their names and replies must stay. */
function addSteps(program: Command): void {
  const step = program.command('upgrade-step', { hidden: true });

  step.command('back-up').action((_options: unknown, command: Command) =>
    Operator.use(async (operator) => {
      if (await operator.isServing())
        throw new SetupError('Another server uses this database. Stop it first');
      const backup = await operator.backUpBeforeUpgrade();
      print(command, backup, backup.file);
    }),
  );

  step
    .command('undo <file> <tables...>')
    .action((file: string, tables: string[]) => new Mechanic().undoUpgrade(file, tables));

  // Opening the appliance migrates its database.
  step.command('migrate').action((_options: unknown, command: Command) =>
    Operator.use(async (operator) => {
      await operator.noteUpgrade();
      print(command, { version }, version);
    }),
  );
}

export function addUpgrade(program: Command): void {
  program
    .command('upgrade')
    .description('back up and move to another release; if that fails, go back')
    .requiredOption('--from <tarball>', 'the release, as "npm pack" makes it')
    .action(async ({ from }: { from: string }, command: Command) => {
      const done = await upgrade(from, (step) => {
        if (!wantsJson(command)) process.stderr.write(`${step}…\n`);
      });
      print(
        command,
        done,
        done.isChanged
          ? `Upgraded from ${done.from} to ${done.version}. The data from before is in ${done.backup}.`
          : 'That release is already installed.',
      );
    });
  addSteps(program);
}
