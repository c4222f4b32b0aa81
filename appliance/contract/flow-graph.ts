import { z } from 'zod';
import { Id, Wording, type RecordKind } from './fields.ts';
import { limits, MB } from './limits.ts';
import { Distribution } from './settings.ts';

export const flowLimits = {
  flows: 200,
  keywords: 500,
  steps: 100,
  interactions: 20,
  conditions: 30,
  words: 30,
  pairs: 20,
  variables: 100,
  textLength: 4000,
  valueLength: 2000,
  delaySeconds: 3600,
  retries: 10,
  silenceMinutes: 7 * 24 * 60,
  /** Steps entered with no word from the customer. */
  stepsInARow: 30,
  requestMs: { min: 500, max: 15_000 },
  responseBytes: MB,
  fileBytes: 50 * MB,
  instagramImageBytes: 8 * MB,
  versions: 20,
} as const;

// A draft is saved while it is half made, so these take blanks. `flow-problems.ts` says what is
// missing before it is published.

const Key = z.string().regex(/^[\w-]{1,24}$/);
const Text = z.string().max(flowLimits.textLength);
const Value = z.string().max(flowLimits.valueLength);
const Label = z.string().max(limits.buttons.length);
const Words = z.array(Label).max(flowLimits.words);
const Chosen = (kind: RecordKind) => Id(kind).nullable();

const ToQueue = z.object({ to: z.literal('queue'), queueId: Chosen('queue') });
const ToUser = z.object({ to: z.literal('user'), userId: Chosen('user') });
const ToClose = z.object({ to: z.literal('close') });

/** Without a `queueId`, the ticket waits in the queue that it already has. */
export const Handover = z.discriminatedUnion('to', [ToQueue, ToUser]);
export type Handover = z.infer<typeof Handover>;

export const Ending = z.discriminatedUnion('to', [ToQueue, ToUser, ToClose]);
export type Ending = z.infer<typeof Ending>;

const Route = z.discriminatedUnion('to', [
  ...Ending.options,
  z.object({ to: z.literal('step'), stepId: Key }),
  /** Does nothing: the step goes on waiting. */
  z.object({ to: z.literal('stay') }),
]);
export type Route = z.infer<typeof Route>;

export const Comparison = z.enum([
  'exists',
  'missing',
  'equals',
  'equalsVariable',
  'differs',
  'contains',
  'lacks',
  'greater',
  'less',
]);
export type Comparison = z.infer<typeof Comparison>;

const condition = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ id: Key, type: z.literal(type), route: Route.nullable(), ...shape });

const Condition = z.discriminatedUnion('type', [
  condition('hours', { isOpen: z.boolean() }),
  /** A button or a line of the menu, chosen by its label or its number. */
  condition('option', { label: Label }),
  condition('exact', { words: Words }),
  condition('contains', { words: Words }),
  condition('variable', { variable: Label, comparison: Comparison, value: Value }),
  condition('any', {}),
]);
export type Condition = z.infer<typeof Condition>;

const interaction = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ id: Key, type: z.literal(type), ...shape });

const Pair = z.object({ name: Label, value: Value });
const pairs = <Item extends z.ZodType>(item: Item) => z.array(item).max(flowLimits.pairs);

export const HttpMethod = z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']);

const HttpRequest = interaction('request', {
  method: HttpMethod,
  url: Value,
  params: pairs(Pair),
  /** One that is `sealed` has its value there, encrypted for the site in `sealedFor`. */
  headers: pairs(
    Pair.extend({
      sealed: z.string().max(12_000).optional(),
      sealedFor: z.string().max(300).optional(),
    }),
  ),
  /** JSON, with variables inside its strings, or bare in place of a value. */
  body: Text,
  timeoutMs: z.number().int().min(flowLimits.requestMs.min).max(flowLimits.requestMs.max),
  /** Each `name` is a variable, and its `value` a path in the response, such as `items.0.status`. */
  saves: pairs(Pair),
  onFailure: z.enum(['person', 'continue']),
});
export type HttpRequest = z.infer<typeof HttpRequest>;

export const ContactField = z.enum(['name', 'email', 'document', 'extra']);
export type ContactField = z.infer<typeof ContactField>;

const Interaction = z.discriminatedUnion('type', [
  interaction('text', { text: Text }),
  interaction('media', { fileId: z.number().int().positive().nullable(), text: Text }),
  interaction('delay', { seconds: z.number().int().min(1).max(flowLimits.delaySeconds) }),
  interaction('tag', { recordId: Chosen('tag') }),
  interaction('lane', { recordId: Chosen('lane') }),
  interaction('followUp', { recordId: Chosen('followUp') }),
  interaction('variable', Pair.shape),
  /** Writes to the contact. `name` is only for an extra field. */
  interaction('contact', { field: ContactField, ...Pair.shape }),
  HttpRequest,
]);
export type Interaction = z.infer<typeof Interaction>;

const Coordinate = z.number().min(-1e6).max(1e6);

const Step = z.object({
  id: Key,
  name: Label,
  position: z.object({ x: Coordinate, y: Coordinate }),
  interactions: z.array(Interaction).max(flowLimits.interactions),
  /** With one, the step waits for an answer before it looks at its conditions. */
  question: z.object({ text: Text, hasButtons: z.boolean(), saveAs: Label }).nullable(),
  conditions: z.array(Condition).max(flowLimits.conditions),
});
export type Step = z.infer<typeof Step>;

/** What holds in every step. */
const Rules = z.object({
  /** The way to a person: for whoever asks for one, keeps missing the options, or meets a failure. */
  person: Handover,
  personWords: Words,
  personMessage: Wording,
  retries: z.number().int().min(0).max(flowLimits.retries),
  retryMessage: Wording,
  silenceMinutes: z.number().int().min(1).max(flowLimits.silenceMinutes),
  silenceMessage: Wording,
  silenceRoute: Ending,
  distribution: Distribution,
});
export type Rules = z.infer<typeof Rules>;

const areDistinct = (items: { id: string }[]) =>
  new Set(items.map(({ id }) => id)).size === items.length;

export const blankGraph = (): Graph => ({
  steps: [
    {
      id: 'welcome',
      name: '',
      position: { x: 0, y: 0 },
      interactions: [],
      question: null,
      conditions: [],
    },
  ],
  rules: {
    person: { to: 'queue', queueId: null },
    personWords: [],
    personMessage: '',
    retries: 2,
    retryMessage: '',
    silenceMinutes: 30,
    silenceMessage: '',
    silenceRoute: { to: 'queue', queueId: null },
    distribution: 'none',
  },
});

/** The first step is the welcome step. */
export interface Graph {
  steps: Step[];
  rules: Rules;
}

export const Graph = z
  .object({
    steps: z
      .array(Step)
      .min(1)
      .max(flowLimits.steps)
      .refine(
        (steps) =>
          areDistinct(steps) &&
          steps.every((step) => areDistinct([...step.interactions, ...step.conditions])),
        'Each step, and each part of a step, needs an id of its own',
      ),
    rules: Rules,
  })
  .meta({ example: blankGraph() });

export const optionsIn = ({ conditions }: Step) =>
  conditions.filter((each) => each.type === 'option');

/** Set by every request: the response's status, or 0 if there was none. */
export const STATUS_VARIABLE = 'httpStatus';

/** The variables that the flow itself fills. */
export function variablesIn({ steps }: Graph): string[] {
  const names = steps.flatMap(({ interactions, question }) => [
    ...interactions.flatMap((each) => {
      if (each.type === 'variable') return [each.name];
      return each.type === 'request'
        ? [...each.saves.map(({ name }) => name), STATUS_VARIABLE]
        : [];
    }),
    question?.saveAs ?? '',
  ]);
  return [...new Set(names.filter(Boolean))];
}

export const fileIdsIn = ({ steps }: Graph) =>
  steps.flatMap(({ interactions }) =>
    interactions.flatMap((each) => (each.type === 'media' && each.fileId ? [each.fileId] : [])),
  );
