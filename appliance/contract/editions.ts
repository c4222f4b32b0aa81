import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { features } from './features.ts';
import { Done, Id, Instant, Name } from './fields.ts';

export const Features = z.array(z.enum(features)).max(features.length);

export const Editions = z.object({
  /** Closed to companies whose plan is not premium. */
  premium: Features,
  /** Closed to companies that have no reseller's token. */
  reseller: Features,
});
export type Editions = z.infer<typeof Editions>;

export const ResellerToken = z.object({
  id: z.number(),
  name: z.string(),
  companies: z.number(),
  createdAt: Instant,
});

export const getEditions = endpoint({
  method: 'GET',
  path: '/admin/editions',
  summary: "Which features are premium-only or need a reseller's token",
  access: 'platform.manage',
  reply: Editions,
});

export const setEditions = endpoint({
  method: 'PUT',
  path: '/admin/editions',
  summary: "Choose which features are premium-only or need a reseller's token",
  access: 'platform.manage',
  body: Editions,
  reply: Editions,
});

export const listResellerTokens = endpoint({
  method: 'GET',
  path: '/admin/reseller-tokens',
  summary: "List the resellers' tokens",
  access: 'platform.manage',
  reply: z.object({ tokens: z.array(ResellerToken) }),
});

export const issueResellerToken = endpoint({
  method: 'POST',
  path: '/admin/reseller-tokens',
  summary: 'Issue a token to a reseller. It is shown only here',
  access: 'platform.manage',
  body: z.object({ name: Name }),
  reply: z.object({ id: z.number(), token: z.string() }),
});

export const revokeResellerToken = endpoint({
  method: 'DELETE',
  path: '/admin/reseller-tokens/{id}',
  summary: 'Revoke a token, for every company that entered it',
  access: 'platform.manage',
  params: z.object({ id: Id('resellerToken') }),
  reply: Done,
});

export const enterResellerToken = endpoint({
  method: 'PUT',
  path: '/tenants/reseller-token',
  summary: "Enter a reseller's token, which opens the features that need one",
  access: 'settings.manage',
  body: z.object({ token: z.string().trim().min(1).max(200) }),
  reply: Done,
});
