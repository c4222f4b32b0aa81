import type { Command } from 'commander';
import { z } from 'zod';
import { Operator } from '../../appliance/operator.ts';
import { parseFlags } from '../flags.ts';
import { print, wantsJson } from '../output.ts';

const count = (most: number) =>
  z
    .string()
    .regex(/^\d+$/, 'Must be a whole number')
    .transform(Number)
    .pipe(z.number().max(most))
    .optional();

/** What is left out follows from what is given, so any one flag makes sense alone. */
const Size = z
  .object({ contacts: count(5_000_000), tickets: count(10_000_000), messages: count(100_000_000) })
  .transform(({ contacts, tickets = contacts === 0 ? 0 : 1500, messages = tickets * 7 }) => ({
    contacts: contacts ?? Math.ceil((tickets * 2) / 3),
    tickets,
    messages,
  }))
  .refine((size) => size.contacts > 0 || size.tickets === 0, {
    path: ['contacts'],
    error: 'Tickets need at least one contact',
  })
  .refine((size) => size.tickets > 0 || size.messages === 0, {
    path: ['tickets'],
    error: 'Messages need at least one ticket',
  });

export function addDemo(program: Command): void {
  program
    .command('demo')
    .description('fill the main company with invented data; refused if it has real tickets')
    .option('--contacts <n>', 'how many contacts (default: two for every three tickets)')
    .option('--tickets <n>', 'how many tickets (default: 1500)')
    .option('--messages <n>', 'how many messages (default: seven a ticket)')
    .action(async (options: unknown, command: Command) => {
      const size = parseFlags(Size, options, (field) => `--${field}`);
      const showsProgress = process.stderr.isTTY && !wantsJson(command);
      await Operator.use((operator) =>
        operator.fillWithDemo(size, (done) => {
          if (showsProgress)
            process.stderr.write(done < 1 ? `\r${Math.floor(done * 100)}%` : '\r    \r');
        }),
      );
      print(
        command,
        size,
        `Added ${size.contacts} contacts, ${size.tickets} tickets and ${size.messages} messages.`,
      );
    });
}
