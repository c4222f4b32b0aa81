import { DateTime } from 'luxon';
import { operatorIn } from '../../accounts/audit/audit.ts';
import { tasks } from '../../accounts/tasks/tasks.ts';
import { createTeam } from '../../accounts/teams/actions.ts';
import { teams } from '../../accounts/teams/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { farewells } from '../snippets/farewells.ts';
import { quickMessages } from '../snippets/quick-messages.ts';
import type { Cast } from './cast.ts';

const QUICK_MESSAGES = {
  ola: '{{greeting}}, {{firstName}}! Aqui é {{user}}. Como posso ajudar?',
  aguarde: 'Só um instante, {{firstName}}, que eu já confiro para você.',
  roteador: 'Tire o roteador da tomada, espere 30 segundos e ligue de novo, por favor.',
  protocolo: 'O protocolo deste atendimento é {{protocol}}.',
};

const FAREWELLS = {
  'Tudo resolvido': 'Que bom que deu certo, {{firstName}}! Precisando, é só chamar.',
  'Visita marcada': 'Sua visita está marcada. Guarde o protocolo: {{protocol}}.',
};

/** Each with how many days are left for it. */
const TASKS = [
  ['Retornar para o Condomínio Ipê', 'O síndico pediu uma proposta para 40 unidades.', 'high', 0],
  ['Confirmar as visitas da semana', 'Ligar para quem ainda não respondeu.', 'medium', 2],
  ['Revisar as mensagens rápidas', 'Os preços mudam no mês que vem.', 'low', 10],
] as const;

/** What a team keeps at hand. A company that has any of a kind gets no more of it. */
export async function addRoutines(
  tx: Tx,
  { id: tenant_id, time_zone }: { id: number; time_zone: string },
  cast: Cast,
): Promise<void> {
  const userIds = cast.teams.flatMap(({ agents }) => agents.map(({ id }) => id));
  const [user_id] = userIds;
  if (!user_id) return;
  const shared = (texts: Record<string, string>) =>
    Object.entries(texts).map(([name, message]) => ({
      tenant_id,
      user_id,
      name,
      message,
      is_shared: true,
    }));
  const today = DateTime.fromMillis(tx.now, { zone: time_zone });

  if (!(await tx.table(quickMessages, tenant_id).first()))
    await tx.insertAll(quickMessages, shared(QUICK_MESSAGES));
  if (!(await tx.table(farewells, tenant_id).first()))
    await tx.insertAll(farewells, shared(FAREWELLS));
  if (!(await tx.table(teams, tenant_id).first()))
    await createTeam(tx, operatorIn(tenant_id), { name: 'Atendimento', isActive: true, userIds });
  if (!(await tx.table(tasks, tenant_id).first()))
    await tx.insertAll(
      tasks,
      TASKS.map(([name, description, priority, days], index) => ({
        tenant_id,
        owner_id: userIds[index] ?? user_id,
        name,
        description,
        priority,
        limit_date: today.plus({ days }).toFormat('yyyy-MM-dd'),
        is_finished: false,
        created_at: tx.now,
      })),
    );
}
