import type { ExtraField } from '../../contract/contacts.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { extraColumns, rememberNames } from '../contacts/extra-fields.ts';
import { placeAll } from '../crm/cards.ts';
import { lanes, type LaneRow } from '../crm/tables.ts';
import type { Dice } from './dice.ts';

const LANES = {
  Interessado: '#2563eb',
  'Em conversa': '#7c3aed',
  'Proposta enviada': '#ea580c',
  'Instalação marcada': '#0f766e',
  Fechado: '#16a34a',
};

/** Each with its monthly price, in cents. */
const PLANS = [
  ['Fibra 300', 8990],
  ['Fibra 500', 10_990],
  ['Fibra 1 Giga', 15_990],
  ['Empresarial', 34_900],
] as const;
const DISTRICTS = [
  'Centro',
  'Jardim das Flores',
  'Vila Nova',
  'Boa Vista',
  'São José',
  'Alto da Serra',
];

/** The shared board, which gets lanes only if it has none. */
export async function openBoard(tx: Tx, tenantId: number): Promise<LaneRow[]> {
  await rememberNames(tx, tenantId, ['Plano', 'Bairro', 'Dia de vencimento']);
  const present = await tx.table(lanes, tenantId).whereNull('user_id').orderBy('position');
  if (present.length > 0) return present;
  return tx.insertNumbered(
    lanes,
    Object.entries(LANES).map(([name, color], position) => ({
      tenant_id: tenantId,
      user_id: null,
      name,
      color,
      position,
    })),
  );
}

/** A contact's extra fields and, for one in ten and the first few, a year of their plan as a deal. */
export function inventDetails(dice: Dice, serial: number) {
  const [plan, price] = dice.pick(PLANS);
  const fields: ExtraField[] = [
    { name: 'Plano', value: plan },
    { name: 'Bairro', value: dice.pick(DISTRICTS) },
    { name: 'Dia de vencimento', value: dice.pick(['5', '10', '15', '20']) },
  ];
  return {
    ...extraColumns(fields),
    deal_cents: serial % 10 === 0 || serial <= 12 ? 12 * price : 0,
  };
}

/** Fewer reach each lane than the one before it. */
export async function placeDeals(
  tx: Tx,
  board: LaneRow[],
  dice: Dice,
  people: { id: number; deal_cents: number }[],
) {
  const deals = people
    .filter(({ deal_cents }) => deal_cents > 0)
    .map(({ id }) => ({
      id,
      is_crm_disabled: false,
      step: Math.min(dice.below(board.length + 2), dice.below(board.length)),
    }));
  for (const [step, lane] of board.entries())
    await placeAll(
      tx,
      deals.filter((deal) => deal.step === step),
      lane,
    );
  const ids = deals.map(({ id }) => id);
  await tx.run(sql`
    update cards set entered_at = (select (created_at + ${tx.now}) / 2 from contacts where id = cards.contact_id)
    where ${isIn(sql`contact_id`, ids)}`);
}
