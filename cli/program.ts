import { Command, CommanderError } from 'commander';
import { Refusal } from '../appliance/contract/errors.ts';
import { version } from '../appliance/operator.ts';
import { addBackup } from './commands/backup.ts';
import { addChannel } from './commands/channel.ts';
import { addConfig } from './commands/config.ts';
import { addConsole, orConsole } from './commands/console.ts';
import { addDb } from './commands/db.ts';
import { addDemo } from './commands/demo.ts';
import { addDoctor } from './commands/doctor.ts';
import { addFiles } from './commands/files.ts';
import { addJobs } from './commands/jobs.ts';
import { addServe } from './commands/serve.ts';
import { addService } from './commands/service.ts';
import { addSetup } from './commands/setup.ts';
import { addStatus } from './commands/status.ts';
import { addTenant } from './commands/tenant.ts';
import { addUpgrade } from './commands/upgrade.ts';
import { addUser } from './commands/user.ts';
import { takeRightsFor } from './operations/rights.ts';
import { printFailure } from './output.ts';

/** In the order of the help. */
const COMMANDS = [
  addConsole,
  addSetup,
  addServe,
  addService,
  addStatus,
  addDoctor,
  addConfig,
  addTenant,
  addUser,
  addChannel,
  addJobs,
  addBackup,
  addUpgrade,
  addDb,
  addFiles,
  addDemo,
];

export async function run(argv: string[]): Promise<void> {
  const program = new Command('balcao')
    .description('Balcão, a self-hosted customer-service desk')
    .version(version)
    .option('--json', 'print the result, or the error, as one line of JSON')
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', ({ args }) => takeRightsFor(args[0]))
    .exitOverride();
  for (const add of COMMANDS) add(program);

  try {
    await program.parseAsync(orConsole(argv));
  } catch (error) {
    const asJson = argv.includes('--json');
    const isUsage = error instanceof CommanderError;
    process.exitCode = isUsage ? error.exitCode : 1;
    // Commander has already told people what was wrong with the command line.
    if (!isUsage) printFailure(error, asJson);
    else if (asJson && error.exitCode !== 0)
      printFailure(new Refusal('ERR_INVALID_INPUT', undefined, error.message), true);
  }
  // Everything is saved by now, and a call to a provider that never answers must not keep us here.
  setTimeout(() => process.exit(), 1000).unref();
}
