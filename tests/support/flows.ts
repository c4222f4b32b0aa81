import { blankGraph } from '../../appliance/contract/flow-graph.ts';
import { ok } from './client.ts';

let parts = 0;
const part = (type, fields) => ({ id: `p${++parts}`, type, ...fields });

export const to = {
  step: (stepId) => ({ to: 'step', stepId }),
  queue: (queue?) => ({ to: 'queue', queueId: queue?.id ?? null }),
  user: ({ id }) => ({ to: 'user', userId: id }),
  close: { to: 'close' },
  stay: { to: 'stay' },
};

export const does = (type, fields) => part(type, fields);
export const says = (text) => part('text', { text });
export const requests = (url, fields = {}) =>
  part('request', {
    method: 'GET',
    url,
    params: [],
    headers: [],
    body: '',
    timeoutMs: 10_000,
    saves: [],
    onFailure: 'person',
    ...fields,
  });

export const when = (type, fields, route) => part(type, { ...fields, route });
export const option = (label, route) => when('option', { label }, route);
export const otherwise = (route) => when('any', {}, route);
export const asks = (text, saveAs = '', hasButtons = true) => ({ text, saveAs, hasButtons });

/** Each step is `[interactions, question, ...conditions]` under its id, the welcome step first. */
export const graphOf = (steps, rules = {}) => ({
  steps: Object.entries(steps).map(([id, [interactions, question, ...conditions]]) => ({
    id,
    name: id,
    position: { x: 0, y: 0 },
    interactions,
    question,
    conditions,
  })),
  rules: { ...blankGraph().rules, personWords: ['atendente'], ...rules },
});

export async function republish(admin, { id }, graph) {
  const { revision } = await ok(admin.get(`/chat-flow/${id}`));
  await ok(admin.put(`/chat-flow/${id}/draft`, { graph, revision }));
  return ok(admin.post(`/chat-flow/${id}/versions`, {}));
}

export async function publish(admin, graph, fields = {}) {
  const flow = await ok(admin.post('/chat-flow', { name: `Fluxo ${++parts}`, ...fields }));
  return republish(admin, flow, graph);
}
