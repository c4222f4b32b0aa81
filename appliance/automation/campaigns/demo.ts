import type { CampaignContent } from '../../contract/campaigns.ts';
import type { Problem } from '../../contract/sending.ts';
import { demoCustomers } from '../../desk/demo/customers.ts';
import { Dice } from '../../desk/demo/dice.ts';
import { DAY } from '../../platform/clock.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { campaigns, recipients } from './tables.ts';

const AUDIENCE = 200;
const DELAY_SECONDS = 30;

const MESSAGES = [
  'Oi, {{firstName}}! Este mês você dobra a velocidade por R$ 20 a mais. Quer saber como?',
  '{{greeting}}, {{firstName}}! Que tal o dobro de velocidade por só R$ 20 a mais?',
];

const OUTCOMES = [
  { status: 'read', weight: 68 },
  { status: 'delivered', weight: 22 },
  { status: 'sent', weight: 6 },
  { status: 'error', weight: 4 },
] as const;

/** One that finished yesterday, on the demo's WhatsApp channel. A company that has any campaign gets none. */
export async function addDemoCampaign(tx: Tx, tenant_id: number): Promise<void> {
  const customers = await demoCustomers(tx, tenant_id, AUDIENCE);
  const channel_id = customers[0]?.channel_id;
  if (!channel_id || (await tx.table(campaigns, tenant_id).first())) return;

  const start_at = tx.now - DAY;
  const timeOf = (turn: number) => start_at + turn * DELAY_SECONDS * 1000;
  const { id: campaign_id } = await tx.insert(campaigns, {
    tenant_id,
    channel_id,
    name: 'Dobro de velocidade',
    status: 'finished',
    content: toJson<CampaignContent>({ type: 'text', messages: MESSAGES }),
    delay_seconds: DELAY_SECONDS,
    turns: customers.length,
    start_at,
    finished_at: timeOf(customers.length),
    created_at: start_at,
  });
  const dice = new Dice(channel_id);
  await tx.insertAll(
    recipients,
    customers.map(({ contact_id }, turn) => {
      const { status } = dice.weighted(OUTCOMES);
      return {
        tenant_id,
        campaign_id,
        contact_id,
        status,
        problem: status === 'error' ? toJson<Problem>({ reason: 'unreachable' }) : null,
        variant: 1 + (turn % MESSAGES.length),
        handled_at: timeOf(turn),
      };
    }),
  );
}
