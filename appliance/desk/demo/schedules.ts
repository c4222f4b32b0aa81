import type { Failure } from '../../contract/messages.ts';
import { DAY, HOUR } from '../../platform/clock.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { randomToken } from '../../platform/secrets.ts';
import { schedules } from '../schedules/tables.ts';
import type { Cast } from './cast.ts';
import type { Dice } from './dice.ts';
import type { Customer } from './people.ts';
import { reminders } from './words.ts';

const LATEST_CUSTOMERS = 3000;

/** Reminders that went a day or more after some customers first wrote. None is left to send, as no demo channel could. */
export async function addPastSchedules(
  tx: Tx,
  cast: Cast,
  dice: Dice,
  customers: Customer[],
): Promise<void> {
  const reminded = customers
    .slice(-LATEST_CUSTOMERS)
    .filter(() => dice.chance(20))
    .map((customer) => ({
      customer,
      at: Math.ceil(customer.since / HOUR) * HOUR + (1 + dice.below(3)) * DAY,
    }))
    .filter(({ at }) => at < tx.now);
  await tx.insertAll(
    schedules,
    reminded.map(({ customer, at }) => ({
      tenant_id: customer.tenant_id,
      conversation_id: customer.id,
      user_id: dice.weighted(dice.pick(cast.teams).agents).id,
      series: randomToken(12),
      turn: 1,
      turns: 1,
      body: dice.pick(reminders),
      send_at: at,
      handled_at: at,
      failure: dice.chance(7)
        ? toJson<Failure>({ reason: dice.pick(['blocked', 'unreachable'] as const) })
        : null,
    })),
  );
}
