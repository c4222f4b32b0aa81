import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Id, Name, Wording } from './fields.ts';
import { Graph, type Route } from './flow-graph.ts';
import { plainWords } from './flow-words.ts';
import { FlowChoices } from './flows.ts';

/** Ids mean nothing in another company, so `records` gives their names. */
const PortableFlow = z.object({
  format: z.literal('balcao-flow-1'),
  name: Name,
  description: Wording,
  graph: Graph,
  records: FlowChoices,
});
export type PortableFlow = z.infer<typeof PortableFlow>;

type Swap = (kind: keyof FlowChoices, id: number) => number | null;

/** A copy with other ids, and without files or secrets, which stay with their company. */
function portable(source: Graph, swap: Swap): Graph {
  const graph = structuredClone(source);
  function reroute(route: Route | null): boolean {
    if (route?.to === 'user') route.userId &&= swap('user', route.userId);
    if (route?.to !== 'queue' || route.queueId === null) return true;
    route.queueId = swap('queue', route.queueId);
    return route.queueId !== null;
  }
  [graph.rules.person, graph.rules.silenceRoute].forEach(reroute);
  for (const { interactions, conditions } of graph.steps) {
    // Left as it is, a lost queue would read as "the present queue", and nobody would be asked.
    for (const each of conditions) if (!reroute(each.route)) each.route = null;
    for (const each of interactions) {
      if (each.type === 'media') each.fileId = null;
      else if (each.type === 'request')
        each.headers = each.headers.map(({ name, value }) => ({ name, value }));
      else if ('recordId' in each) each.recordId &&= swap(each.type, each.recordId);
    }
  }
  return graph;
}

export function exported(
  flow: Pick<PortableFlow, 'name' | 'description' | 'graph'>,
  choices: FlowChoices,
): PortableFlow {
  const records: FlowChoices = { queue: [], user: [], tag: [], lane: [], followUp: [] };
  const graph = portable(flow.graph, (kind, id) => {
    const record = choices[kind].find((each) => each.id === id);
    if (record && !records[kind].includes(record)) records[kind].push(record);
    return id;
  });
  return {
    format: 'balcao-flow-1',
    name: flow.name,
    description: flow.description,
    graph,
    records,
  };
}

/** Null unless the text is an exported flow. What has no namesake here is left for the builder to mark. */
export function imported(text: string, choices: FlowChoices): PortableFlow | null {
  let file: PortableFlow;
  try {
    file = PortableFlow.parse(JSON.parse(text));
  } catch {
    return null;
  }
  const graph = portable(file.graph, (kind, id) => {
    const wanted = plainWords(file.records[kind].find((each) => each.id === id)?.name ?? '');
    return choices[kind].find(({ name }) => plainWords(name) === wanted)?.id ?? null;
  });
  return { ...file, graph };
}

export const exportFlow = endpoint({
  method: 'POST',
  path: '/chat-flow/{id}/exports',
  summary: 'A flow as a file that any company can import. It is audited',
  access: 'bots.manage',
  params: z.object({ id: Id('flow') }),
  /** Without a `graph`, the saved draft. */
  body: z.object({ graph: Graph.optional() }),
  reply: PortableFlow,
});
