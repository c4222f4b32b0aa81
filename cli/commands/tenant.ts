import type { Command } from 'commander';
import { Operator } from '../../appliance/operator.ts';
import { readCompany, withCompanyOptions, type CompanyOptions } from '../company-options.ts';
import { parseId } from '../flags.ts';
import { print } from '../output.ts';
import { confirm } from '../prompts.ts';
import { table } from '../table.ts';

export function addTenant(program: Command): void {
  const tenant = program.command('tenant').description('manage companies');

  const create = tenant
    .command('create')
    .description('create a company and its administrator')
    .option('--name <name>', "the company's name")
    .option('--plan <name>', 'its plan, due in a month (default: no limits and no due date)');
  withCompanyOptions(create).action(
    async (options: CompanyOptions & { name?: string; plan?: string }, command: Command) => {
      const company = await readCompany(options, '--name', options.name);
      const made = await Operator.use((operator) => operator.createTenant(company, options.plan));
      print(
        command,
        made,
        `Created company ${made.id}, ${made.name}. Its administrator logs in as ${made.admin.email}.`,
      );
    },
  );

  tenant
    .command('list')
    .description('list the companies')
    .action(async (_options: unknown, command: Command) => {
      const tenants = await Operator.use((operator) => operator.tenants.list());
      const listing = table(tenants, {
        ID: (row) => row.id,
        NAME: (row) => row.name,
        STATUS: (row) => row.status,
        PLAN: (row) => row.plan,
        DUE: (row) => row.dueDate,
        USERS: (row) => row.users,
        CHANNELS: (row) => row.channels,
        TICKETS: (row) => row.tickets,
      });
      print(
        command,
        { tenants },
        tenants.length > 0
          ? listing
          : 'There is no company yet. Create the first with "balcao setup".',
      );
    });

  tenant
    .command('deactivate')
    .alias('suspend')
    .argument('<id>', "the company's id", parseId)
    .description(
      "shut a company's staff out and stop its automatic replies; customers' messages are kept",
    )
    .action(async (id: number, _options: unknown, command: Command) => {
      const changed = await Operator.use((operator) => operator.tenants.suspend(id));
      print(
        command,
        changed,
        `Deactivated ${changed.name}. Undo it with "balcao tenant activate ${id}".`,
      );
    });

  tenant
    .command('activate')
    .alias('resume')
    .argument('<id>', "the company's id", parseId)
    .description('let an inactive company work again')
    .action(async (id: number, _options: unknown, command: Command) => {
      const changed = await Operator.use((operator) => operator.tenants.resume(id));
      print(command, changed, `${changed.name} is active.`);
    });

  tenant
    .command('delete')
    .argument('<id>', "the company's id", parseId)
    .description('erase a company with all its conversations and files, for good')
    .option('-y, --yes', 'do not ask')
    .action(async (id: number, { yes }: { yes?: boolean }, command: Command) => {
      const gone = await Operator.use(async (operator) => {
        const name = await operator.tenants.nameOf(id);
        await confirm(`Erase ${JSON.stringify(name)} and all its data, for good?`, yes);
        return operator.tenants.delete(id);
      });
      print(command, gone, `Deleted ${gone.name}.`);
    });
}
