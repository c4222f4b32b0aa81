import { operatorIn } from '../../accounts/audit/audit.ts';
import { blankGraph, type Graph, type Step } from '../../contract/flow-graph.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { createFlow } from './actions.ts';
import { choicesOf } from './queries.ts';
import { flows } from './tables.ts';
import { publishFlow } from './versions.ts';

/** What it asks before it hands over to each of the demo's queues. */
const QUESTIONS = new Map([
  ['Suporte', 'Conte em uma mensagem o que está acontecendo.'],
  ['Financeiro', 'Qual é o CPF ou CNPJ do titular?'],
  ['Vendas', 'Qual é o CEP de onde você quer instalar?'],
]);

function receptionFor(queues: { id: number; name: string }[]): Graph {
  const branches = queues.map(({ id, name }, index): Step => ({
    id: `queue-${id}`,
    name,
    position: { x: 420, y: (index - 1) * 220 },
    interactions: [],
    question: { text: QUESTIONS.get(name) ?? '', hasButtons: false, saveAs: '' },
    conditions: [{ id: 'answer', type: 'any', route: { to: 'queue', queueId: id } }],
  }));
  const welcome: Step = {
    id: 'welcome',
    name: 'Boas-vindas',
    position: { x: 0, y: 0 },
    interactions: [{ id: 'greeting', type: 'text', text: '{{greeting}}, {{firstName}}!' }],
    question: { text: 'Com quem você quer falar?', hasButtons: true, saveAs: '' },
    conditions: branches.map(({ id, name }) => ({
      id,
      type: 'option',
      label: name,
      route: { to: 'step', stepId: id },
    })),
  };
  return {
    steps: [welcome, ...branches],
    rules: {
      ...blankGraph().rules,
      personWords: ['atendente'],
      retryMessage: 'Não entendi. Escolha uma das opções, por favor.',
    },
  };
}

/** A menu to try in the simulator. It answers on no channel, and a company that has any flow gets none. */
export async function addDemoFlow(tx: Tx, tenantId: number): Promise<void> {
  const queues = (await choicesOf(tx, tenantId)).queue.filter(({ name }) => QUESTIONS.has(name));
  if (queues.length === 0 || (await tx.table(flows, tenantId).first())) return;
  const author = operatorIn(tenantId);
  const { id } = await createFlow(tx, author, {
    name: 'Menu de entrada',
    description: 'Pergunta o assunto e encaminha para a fila certa.',
    graph: receptionFor(queues),
  });
  await publishFlow(tx, author, 'balcao demo', id);
}
