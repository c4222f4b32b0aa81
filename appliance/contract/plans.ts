import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Name } from './fields.ts';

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
});
export type NewPlan = z.infer<typeof NewPlan>;

export const listPlans = endpoint({
  method: 'GET',
  path: '/admin/plans',
  summary: 'List the plans',
  access: 'platform.manage',
  reply: z.object({ plans: z.array(Plan) }),
});

export const createPlan = endpoint({
  method: 'POST',
  path: '/admin/plans',
  summary: 'Create a plan',
  access: 'platform.manage',
  body: NewPlan,
  reply: Plan,
});
