import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Done, Id, Name } from './fields.ts';

export const Plan = z.object({
  id: z.number(),
  name: z.string(),
  maxUsers: z.number(),
  maxConnections: z.number(),
  /** The price in whole currency units, such as 149.9. */
  value: z.number(),
  /** For the files of a company's messages. Null is no limit. */
  storageMb: z.number().nullable(),
  /** For how long those files are kept. Null is for ever. */
  mediaDays: z.number().nullable(),
  isPublic: z.boolean(),
  groups: z.boolean(),
  campaigns: z.boolean(),
  integrations: z.boolean(),
  /** History may be brought from the phone. */
  importMessages: z.boolean(),
  isPremium: z.boolean(),
});
export type Plan = z.infer<typeof Plan>;

const Quota = z.number().int().min(0).max(1_000_000);

export const NewPlan = z.object({
  name: Name,
  maxUsers: Quota,
  maxConnections: Quota,
  value: z.number().min(0).max(10_000_000),
  storageMb: z.number().int().min(1).max(100_000_000).nullable().default(null),
  mediaDays: z.number().int().min(1).max(36_500).nullable().default(null),
  isPublic: z.boolean().default(false),
  groups: z.boolean().default(true),
  campaigns: z.boolean().default(true),
  integrations: z.boolean().default(true),
  importMessages: z.boolean().default(true),
  isPremium: z.boolean().default(false),
});
export type NewPlan = z.infer<typeof NewPlan>;

export const listPlans = endpoint({
  method: 'GET',
  path: '/admin/plans',
  summary: 'List the plans',
  access: 'platform.manage',
  reply: z.object({ plans: z.array(Plan.extend({ companies: z.number() })) }),
});

export const createPlan = endpoint({
  method: 'POST',
  path: '/admin/plans',
  summary: 'Create a plan',
  access: 'platform.manage',
  body: NewPlan,
  reply: Plan,
});

export const updatePlan = endpoint({
  method: 'PUT',
  path: '/admin/plans/{id}',
  summary: 'Replace a plan. It holds at once for every company that has it',
  access: 'platform.manage',
  params: z.object({ id: Id('plan') }),
  body: NewPlan,
  reply: Plan,
});

export const deletePlan = endpoint({
  method: 'DELETE',
  path: '/admin/plans/{id}',
  summary: 'Delete a plan that no company has',
  access: 'platform.manage',
  params: z.object({ id: Id('plan') }),
  reply: Done,
});
