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
