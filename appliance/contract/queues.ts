import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Color, Done, Id, Keywords, Name, Wording } from './fields.ts';
import { Distribution } from './settings.ts';
import { SlaTargets } from './sla.ts';

export const QueueLabel = z.object({ id: z.number(), name: z.string(), color: z.string() });
export type QueueLabel = z.infer<typeof QueueLabel>;

/** Null follows the company's `autoDistribution`. */
const distribution = Distribution.nullable();

/** What happens when a ticket comes to the queue. */
export const QueueRouting = z.object({
  /** A customer who writes one of them is sent here. */
  keywords: Keywords,
  transferMessage: Wording,
  /** When none of its users is online, the ticket goes to the fallback, or else gets `noUsersMessage`. */
  checkOnlineUsers: z.boolean(),
  fallbackQueueId: Id('queue').nullable(),
  noUsersMessage: Wording,
  /** It answers the tickets that start here, or that a bot sends here. */
  integrationId: Id('integration').nullable(),
  /** Also those that a person transfers here. */
  startIntegrationOnTransfer: z.boolean(),
});
export type QueueRouting = z.infer<typeof QueueRouting>;

export const Queue = QueueLabel.extend({
  isActive: z.boolean(),
  distribution,
  ...QueueRouting.shape,
  ...SlaTargets.shape,
});
export type Queue = z.infer<typeof Queue>;

export const NewQueue = z.object({
  name: Name,
  color: Color.default('#0f766e'),
  isActive: z.boolean().default(true),
  distribution: distribution.default(null),
  ...QueueRouting.partial().shape,
  ...SlaTargets.partial().shape,
});
export type NewQueue = z.infer<typeof NewQueue>;

export const QueueChanges = z
  .object({ name: Name, color: Color, isActive: z.boolean(), distribution, ...QueueRouting.shape })
  .extend(SlaTargets.shape)
  .partial();
export type QueueChanges = z.infer<typeof QueueChanges>;

const params = z.object({ id: Id('queue') });

export const listQueues = endpoint({
  method: 'GET',
  path: '/queues',
  summary: "List the company's queues, by name",
  access: 'signed-in',
  reply: z.object({ queues: z.array(Queue) }),
});

export const createQueue = endpoint({
  method: 'POST',
  path: '/queues',
  summary: 'Create a queue',
  access: 'queues.manage',
  body: NewQueue,
  reply: Queue,
});

export const updateQueue = endpoint({
  method: 'PUT',
  path: '/queues/{id}',
  summary: 'Change a queue. An inactive one takes no new tickets',
  access: 'queues.manage',
  params,
  body: QueueChanges,
  reply: Queue,
});

export const deleteQueue = endpoint({
  method: 'DELETE',
  path: '/queues/{id}',
  summary: 'Delete a queue that has no tickets',
  access: 'queues.manage',
  params,
  reply: Done,
});
