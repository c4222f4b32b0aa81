import type { Problem } from '../../contract/sending.ts';
import { demoCustomers } from '../../desk/demo/customers.ts';
import { Dice } from '../../desk/demo/dice.ts';
import { DAY, MINUTE } from '../../platform/clock.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { enrolments, followUps, followUpSteps, stepSendings } from './tables.ts';

const LATEST_CUSTOMERS = 2000;

/** Each message with how many days after the start it goes. */
const TUNNELS = [
  {
    name: 'Boas-vindas',
    percent: 22,
    steps: [
      [1, 'Olá, {{firstName}}! Que bom ter você com a gente. A internet ficou boa?'],
      [7, 'Sabia que dá para trocar a senha do Wi-Fi pelo aplicativo?'],
      [20, 'Indique um vizinho e ganhe um mês de desconto.'],
    ],
  },
  {
    name: 'Proposta sem resposta',
    percent: 12,
    steps: [
      [2, 'Oi, {{firstName}}! Ficou alguma dúvida sobre a proposta?'],
      [5, 'A instalação grátis vale até o fim da semana. Posso reservar?'],
    ],
  },
] as const;

/** Tunnels on the demo's WhatsApp channel, with what they have sent. A company that has any tunnel gets none. */
export async function addDemoTunnels(tx: Tx, tenant_id: number): Promise<void> {
  let customers = await demoCustomers(tx, tenant_id, LATEST_CUSTOMERS);
  const channel_id = customers[0]?.channel_id;
  if (!channel_id || (await tx.table(followUps, tenant_id).first())) return;

  const dice = new Dice(channel_id);
  for (const { name, percent, steps: script } of TUNNELS) {
    const { id: follow_up_id } = await tx.insert(followUps, { tenant_id, channel_id, name });
    const steps = await tx.insertNumbered(
      followUpSteps,
      script.map(([days, body], index) => ({
        tenant_id,
        follow_up_id,
        position: index + 1,
        minutes: (days * DAY) / MINUTE,
        counted_from: 'start' as const,
        body,
      })),
    );
    const chosen = new Set(customers.filter(() => dice.chance(percent)));
    customers = customers.filter((customer) => !chosen.has(customer));
    const enrolled = [...chosen].map(({ contact_id, created_at }) => ({
      tenant_id,
      follow_up_id,
      contact_id,
      created_at,
    }));
    await tx.insertAll(enrolments, enrolled);
    await tx.insertAll(
      stepSendings,
      enrolled.flatMap((enrolment) =>
        steps.map(({ id, position, minutes }) => {
          const due_at = enrolment.created_at + minutes * MINUTE;
          const status = due_at > tx.now ? 'pending' : dice.chance(6) ? 'error' : 'read';
          return {
            ...enrolment,
            step_id: id,
            position,
            due_at,
            status,
            problem: status === 'error' ? toJson<Problem>({ reason: 'unreachable' }) : null,
            handled_at: status === 'pending' ? null : due_at,
          } as const;
        }),
      ),
    );
  }
}
