import type { Problem } from '../../contract/sending.ts';
import { fromJson, type Json } from '../../platform/db/json.ts';
import { sql, type Sql } from '../../platform/db/sql.ts';
import type { Series } from '../frame/charts.ts';
import { choice } from '../frame/filters.ts';
import { column, words, type Words } from '../frame/report.ts';
import { titles } from '../frame/titles.ts';

const OUTCOMES = {
  sent: words('Enviada', 'Sent', 'Enviado'),
  pending: words('Pendente', 'Pending', 'Pendiente'),
  error: words('Com erro', 'Failed', 'Con error'),
};

export interface Outcome {
  outcome: keyof typeof OUTCOMES;
  problem: Json<Problem> | null;
}

const uncertain = words(
  'Pode ter chegado ou não',
  'It may or may not have arrived',
  'Puede haber llegado o no',
);

/** The usual ones. The ticket or the tunnel's own screen explains any other. */
const REASONS: Partial<Record<Problem['reason'], Words>> = {
  blocked: words(
    'O contato bloqueou o canal',
    'The contact blocked the channel',
    'El contacto bloqueó el canal',
  ),
  'unknown-recipient': words(
    'Contato não encontrado',
    'Contact not found',
    'Contacto no encontrado',
  ),
  unreachable: words('Canal fora do ar', 'The channel was down', 'Canal fuera de servicio'),
  'window-closed': words(
    'Fora do prazo de resposta',
    'Outside the reply window',
    'Fuera del plazo de respuesta',
  ),
  'channel-archived': words('Canal arquivado', 'The channel was archived', 'Canal archivado'),
  overtaken: words(
    'Atrasou além da repetição seguinte',
    'Overtaken by its next repeat',
    'Se atrasó más que la repetición siguiente',
  ),
  withdrawn: words(
    'Cancelada antes de sair',
    'Cancelled before it went',
    'Cancelado antes de salir',
  ),
  'opted-out': words('Pediu para não receber', 'They opted out', 'Pidió no recibir'),
  duplicate: words('Contato repetido', 'A repeated contact', 'Contacto repetido'),
  'no-address': words(
    'Sem endereço neste canal',
    'No address on this channel',
    'Sin dirección en este canal',
  ),
  'unfit-value': words(
    'Faltou um valor do modelo',
    "A template's value was missing",
    'Faltó un valor de la plantilla',
  ),
  'no-answer': uncertain,
  interrupted: uncertain,
};
const refused = words('O canal recusou', 'The channel refused it', 'El canal lo rechazó');

export const byOutcome = choice('status', titles.status, OUTCOMES);

export const outcomeColumns = {
  status: column<Outcome>(titles.status, 'text', (row) => OUTCOMES[row.outcome]),
  problem: column<Outcome>(words('Motivo', 'Reason', 'Motivo'), 'text', (row, { language }) => {
    const problem = row.outcome === 'error' ? fromJson(row.problem) : null;
    return problem && (REASONS[problem.reason] ?? refused)[language];
  }),
};

/** For a chart over time. `outcome` is an expression that gives one. */
export const outcomeSeries = (outcome: Sql): Series[] => [
  [OUTCOMES.sent, sql`${outcome} = 'sent'`],
  [OUTCOMES.pending, sql`${outcome} = 'pending'`, 'waiting'],
  [OUTCOMES.error, sql`${outcome} = 'error'`, 'bad'],
];
