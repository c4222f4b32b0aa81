import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Done, Id, Ids, Instant, Name, Named, Wording } from './fields.ts';
import { ContactField, Ending, flowLimits, Graph } from './flow-graph.ts';
import { isSafeUrl } from './flow-url.ts';
import { limits } from './limits.ts';

export const Flow = Named.extend({
  description: z.string(),
  isActive: z.boolean(),
  availableForTransfer: z.boolean(),
  availableInCrm: z.boolean(),
  /** This phone gets the draft, on any channel, even while the flow is inactive. */
  testNumber: z.string().nullable(),
  /** The channels whose new tickets it takes. */
  whatsappIds: z.array(z.number()),
  /** The one that customers get. Null until it is first published. */
  version: z.number().nullable(),
  /** The draft differs from that version. */
  hasChanges: z.boolean(),
  updatedAt: Instant,
});
export type Flow = z.infer<typeof Flow>;

export const FlowFile = Named.extend({ mimeType: z.string(), size: z.number() });
export type FlowFile = z.infer<typeof FlowFile>;

export const FlowDraft = Flow.extend({
  graph: Graph,
  /** Rises with each save. */
  revision: z.number(),
  files: z.array(FlowFile),
  /** An Instagram channel starts it, which limits its files. */
  isOnInstagram: z.boolean(),
});
export type FlowDraft = z.infer<typeof FlowDraft>;

export const FlowSettings = z.object({
  name: Name,
  description: Wording,
  isActive: z.boolean(),
  availableForTransfer: z.boolean(),
  availableInCrm: z.boolean(),
  testNumber: z.string().trim().max(30).nullable(),
  /** A channel has one default flow, so this takes it from any other. */
  whatsappIds: Ids('channel'),
});
export const FlowChanges = FlowSettings.partial();
export type FlowChanges = z.infer<typeof FlowChanges>;

export const NewFlow = FlowChanges.extend({ name: Name, graph: Graph.optional() });
export type NewFlow = z.infer<typeof NewFlow>;

/** The active records that a flow can name. */
export const FlowChoices = z.object({
  queue: z.array(Named),
  user: z.array(Named),
  tag: z.array(Named),
  lane: z.array(Named),
  followUp: z.array(Named),
});
export type FlowChoices = z.infer<typeof FlowChoices>;

const Count = z.number().int().min(0).max(10_000);

/** Where one conversation stands in a flow. */
export const FlowState = z.object({
  stepId: z.string().max(24),
  /** The step's next interaction. */
  at: Count,
  awaits: z.enum(['answer', 'delay', 'response']),
  /** When the wait is over. */
  until: z.number(),
  /** Answers in a row that matched nothing. */
  misses: Count,
  /** Steps entered since the customer last answered. */
  hops: Count,
  /** By their names in lower case. */
  variables: z
    .array(z.tuple([z.string().max(100), z.string().max(flowLimits.valueLength)]))
    .max(flowLimits.variables),
});
export type FlowState = z.infer<typeof FlowState>;

export const FlowEffect = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('say'),
    body: z.string(),
    buttons: z.array(z.string()).optional(),
    fileId: z.number().optional(),
  }),
  z.object({ type: z.enum(['tag', 'lane', 'followUp']), recordId: z.number() }),
  z.object({
    type: z.literal('contact'),
    field: ContactField,
    name: z.string(),
    value: z.string(),
  }),
]);
export type FlowEffect = z.infer<typeof FlowEffect>;

export const FlowExit = z.object({
  route: Ending,
  cause: z.enum(['route', 'asked', 'retries', 'silence', 'failure']),
});
export type FlowExit = z.infer<typeof FlowExit>;

/** A step that was entered, or with `conditionId` the way by which it was left. */
export const Footprint = z.object({ stepId: z.string(), conditionId: z.string().optional() });
export type Footprint = z.infer<typeof Footprint>;

export const Simulation = z.object({
  graph: Graph,
  /** From the last reply. Null starts a conversation. */
  state: FlowState.nullable().default(null),
  /** What the customer writes. Without it, the present wait runs out. */
  text: z.string().max(limits.visitorMessageLength).optional(),
  isOpen: z.boolean().default(true),
});
export type Simulation = z.infer<typeof Simulation>;

export const Simulated = z.object({
  /** The request that this turn began with. `detail` is the start of the response, or why there was none. */
  response: z.object({ status: z.number(), detail: z.string() }).optional(),
  effects: z.array(FlowEffect),
  trail: z.array(Footprint),
  variables: FlowState.shape.variables,
  state: FlowState.nullable(),
  exit: FlowExit.nullable(),
});
export type Simulated = z.infer<typeof Simulated>;

const access = 'bots.manage';
const params = z.object({ id: Id('flow') });
const revision = z.number().int().min(1);

export const listFlows = endpoint({
  method: 'GET',
  path: '/chat-flow',
  summary: "The company's flows",
  access,
  reply: z.object({ flows: z.array(Flow) }),
});

export const listFlowChoices = endpoint({
  method: 'GET',
  path: '/chat-flow/choices',
  summary: 'The queues, users, tags, lanes and follow-ups that a flow can name',
  access,
  reply: FlowChoices,
});

export const createFlow = endpoint({
  method: 'POST',
  path: '/chat-flow',
  summary: 'Create a flow, as a draft',
  access,
  body: NewFlow,
  reply: FlowDraft,
});

export const getFlow = endpoint({
  method: 'GET',
  path: '/chat-flow/{id}',
  summary: 'A flow with its draft',
  access,
  params,
  reply: FlowDraft,
});

export const updateFlow = endpoint({
  method: 'PUT',
  path: '/chat-flow/{id}',
  summary: "Change a flow's name, or where it is used. This holds at once, without publishing",
  access,
  params,
  body: FlowChanges,
  reply: Flow,
});

export const deleteFlow = endpoint({
  method: 'DELETE',
  path: '/chat-flow/{id}',
  summary: 'Delete a flow that is handling no ticket, with its keywords',
  access,
  params,
  reply: Done,
});

export const duplicateFlow = endpoint({
  method: 'POST',
  path: '/chat-flow/{id}/copies',
  summary: "Make a new flow from this one's draft and files",
  access,
  params,
  body: z.object({ name: Name }),
  reply: FlowDraft,
});

export const saveDraft = endpoint({
  method: 'PUT',
  path: '/chat-flow/{id}/draft',
  summary: 'Replace the draft, unless it has been saved since `revision`',
  access,
  params,
  body: z.object({ graph: Graph, revision }),
  reply: Flow.extend({ revision }),
});

export const publishFlow = endpoint({
  method: 'POST',
  path: '/chat-flow/{id}/versions',
  summary: 'Publish the draft. Conversations under way finish on the version they began with',
  access,
  params,
  body: z.object({ revision: revision.optional() }),
  reply: Flow,
});

export const listVersions = endpoint({
  method: 'GET',
  path: '/chat-flow/{id}/versions',
  summary: 'The latest published versions, newest first',
  access,
  params,
  reply: z.object({
    versions: z.array(
      z.object({ version: z.number(), username: z.string(), publishedAt: Instant, graph: Graph }),
    ),
  }),
});

export const addFlowFile = endpoint({
  method: 'POST',
  path: '/chat-flow/{id}/files',
  summary: 'Store a file for the draft to send',
  access,
  params,
  body: z.object({}),
  uploads: { file: flowLimits.fileBytes, total: flowLimits.fileBytes, count: 1 },
  reply: FlowFile,
});

export const sealHeader = endpoint({
  method: 'POST',
  path: '/chat-flow/secrets',
  summary:
    "Encrypt a header's value, for the `sealed` of this company's requests to the site in `url`",
  access,
  body: z.object({
    value: z.string().trim().min(1).max(flowLimits.valueLength),
    url: z
      .string()
      .max(flowLimits.valueLength)
      .refine(isSafeUrl, 'Give the request’s address first'),
  }),
  reply: z.object({ sealed: z.string(), sealedFor: z.string() }),
});

export const simulateFlow = endpoint({
  method: 'POST',
  path: '/chat-flow/{id}/simulation',
  summary: 'Run one turn for an imaginary customer. Nothing is stored, but HTTP requests are made',
  access,
  params,
  body: Simulation,
  reply: Simulated,
});
