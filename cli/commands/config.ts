import type { Command } from 'commander';
import { changeSetting, describeSettings, homeOf, SetupError } from '../../appliance/operator.ts';
import { print } from '../output.ts';
import { readPassword } from '../prompts.ts';
import { table } from '../table.ts';

/** `port` and `public-url` will do for `BALCAO_PORT` and `BALCAO_PUBLIC_URL`. */
function settingNamed(typed: string) {
  const name = `BALCAO_${typed
    .toUpperCase()
    .replaceAll('-', '_')
    .replace(/^BALCAO_/, '')}`;
  const setting = describeSettings(process.env).find((known) => known.name === name);
  if (!setting) throw new SetupError(`There is no setting ${name}. "balcao config" lists them`);
  return setting;
}

async function change(command: Command, name: string, value: string | null): Promise<void> {
  await changeSetting(homeOf(process.env), name, value);
  const setting = settingNamed(name);
  const effect =
    setting.source === 'environment'
      ? `the environment also sets ${name}, and overrides this`
      : 'it takes effect with "balcao restart"';
  print(command, setting, `Saved; ${effect}.`);
}

export function addConfig(program: Command): void {
  const config = program.command('config').description('show and change settings');

  config
    .command('list', { isDefault: true })
    .description('show every setting and where it comes from, without secrets')
    .action((_options: unknown, command: Command) => {
      const [home, settings] = [homeOf(process.env), describeSettings(process.env)];
      const listing = table(settings, {
        SETTING: (row) => row.name,
        FROM: (row) => row.source,
        VALUE: (row) => row.value,
      });
      print(command, { home, settings }, `Data folder: ${home}\n\n${listing}`);
    });

  config
    .command('get <name>')
    .description('show one setting')
    .action((name: string, _options: unknown, command: Command) => {
      const setting = settingNamed(name);
      print(command, setting, setting.value ?? '');
    });

  config
    .command('set <name> [value]')
    .description('check a value and save it in config.json')
    .option('--stdin', 'read the value from standard input, as secrets must be')
    .action(
      async (
        typed: string,
        given: string | undefined,
        { stdin }: { stdin?: boolean },
        command: Command,
      ) => {
        const { name } = settingNamed(typed);
        // Other users of the server can read a command line.
        if (
          given &&
          (/PASSPHRASE|TOKEN|SECRET/.test(name) || (URL.parse(given)?.password ?? '') !== '')
        )
          throw new SetupError(`That is a secret: pipe it to "balcao config set ${name} --stdin"`);
        const value = stdin ? await readPassword() : given;
        if (!value) throw new SetupError(`Give a value, or use "balcao config unset ${name}"`);
        await change(command, name, value);
      },
    );

  config
    .command('unset <name>')
    .description('go back to the default')
    .action((typed: string, _options: unknown, command: Command) =>
      change(command, settingNamed(typed).name, null),
    );
}
