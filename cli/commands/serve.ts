import type { Command } from 'commander';
import { loadConfig, Operator } from '../../appliance/operator.ts';
import { isOneOfSeveral, keepProcesses, speaksFirst } from '../operations/processes.ts';
import { print } from '../output.ts';

/** The handlers stay, because a terminal and npm may each pass on the same Ctrl+C. */
const askedToStop = () =>
  new Promise<void>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT'] as const) process.on(signal, () => resolve());
  });

function banner({ url, setupUrl, home, database }: Awaited<ReturnType<Operator['serve']>>): string {
  return [
    '',
    `  Balcão is running at ${url}`,
    `  Data folder: ${home} (${database === 'sqlite' ? 'SQLite' : 'PostgreSQL'})`,
    ...(setupUrl
      ? ['', '  To create your company, open this one-time link:', `  ${setupUrl}`]
      : []),
    '',
  ].join('\n');
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve in the foreground; on SIGTERM, finish the work under way and exit')
    .action(async (_options: unknown, command: Command) => {
      const stop = askedToStop();
      const config = loadConfig(process.env);
      if (config.processes > 1 && !isOneOfSeveral) {
        process.exitCode = await keepProcesses(config, stop);
        return;
      }
      await Operator.use(async (operator) => {
        const serving = await operator.serve({ withLink: speaksFirst });
        if (speaksFirst) print(command, serving, banner(serving));
        await stop;
      });
    });
}
