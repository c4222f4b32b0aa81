export const profiles = ['user', 'supervisorfila', 'supervisor', 'admin'] as const;
export type Profile = (typeof profiles)[number];

/**
 * What a signed-in user may do beyond serving tickets. The server works these out from the profile
 * and the company's settings, and sends the list to the browser.
 */
export const permissions = [
  'contacts.list',
  'contacts.numbers',
  /** To import, export, merge and delete in bulk. */
  'contacts.manage',
  'contacts.erase',
  'campaigns.manage',
  /** Flows, integrations and the external API. */
  'bots.manage',
  'tickets.all',
  'tickets.counts',
  'tickets.bulk',
  'tickets.delete',
  'panel.view',
  'tags.manage',
  'outages.manage',
  /** To offer quick and farewell messages to everyone, and change those that are. */
  'messages.share',
  'signature.skip',
  'wallets.manage',
  'users.manage',
  'queues.manage',
  'channels.manage',
  'settings.manage',
  'platform.manage',
] as const;
export type Permission = (typeof permissions)[number];
