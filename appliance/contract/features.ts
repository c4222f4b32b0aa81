import type { Endpoint } from './endpoint.ts';

/** What the platform can close to a company: by its menu, by its plan's edition, or until it has a reseller's token. */
export const features = [
  'panel',
  'crm',
  'chat',
  'tasks',
  'schedules',
  'campaigns',
  'flows',
  'integrations',
  'voice',
] as const;
export type FeatureName = (typeof features)[number];

export const closures = [
  'ERR_NO_PERMISSION',
  'ERR_NO_PERMISSION_PREMIUM',
  'ERR_NO_PERMISSION_RESELLER',
] as const;
/** Each closed feature, with the refusal that its routes give. */
export type ClosedFeatures = Partial<Record<FeatureName, (typeof closures)[number]>>;

/** A feature has the routes at and below these paths. */
export const featurePaths: Record<FeatureName, string[]> = {
  panel: ['/panel'],
  crm: ['/lanes', '/contacts/{id}/lane'],
  chat: ['/chat', '/users/chat-interno'],
  tasks: ['/tasks'],
  schedules: ['/schedule'],
  campaigns: ['/campaigns', '/follow-ups', '/contacts/{id}/follow-up'],
  flows: ['/chat-flow', '/keywords', '/contacts/{id}/flow', '/tickets/bot'],
  integrations: ['/integrations', '/api-config'],
  voice: ['/calls', '/call-lines', '/user/channelwavoip', '/users/{id}/phone'],
};

/** The forms of other features take names from these, so they can always be read. */
const SHARED_LISTS = ['/chat-flow', '/chat-flow/choices', '/follow-ups/names', '/integrations'];

export function featureOf({ method, path }: Endpoint): FeatureName | undefined {
  if (method === 'GET' && SHARED_LISTS.includes(path)) return undefined;
  return features.find((feature) =>
    featurePaths[feature].some((root) => `${path}/`.startsWith(`${root}/`)),
  );
}
