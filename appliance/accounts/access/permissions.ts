import { permissions, type Permission, type Profile } from '../../contract/permissions.ts';
import type { Settings } from '../../contract/settings.ts';

interface Standing {
  profile: Profile;
  settings: Settings;
  inMainTenant: boolean;
}

const isAdmin = ({ profile }: Standing) => profile === 'admin';
const overseesAll = ({ profile }: Standing) => profile === 'admin' || profile === 'supervisor';

const rules: Record<Permission, (standing: Standing) => boolean> = {
  'contacts.list': (standing) => isAdmin(standing) || !standing.settings.contactsAdminOnly,
  'contacts.numbers': (standing) => overseesAll(standing) || !standing.settings.hideNumbers,
  'contacts.manage': overseesAll,
  'contacts.erase': isAdmin,
  'campaigns.manage': isAdmin,
  'bots.manage': isAdmin,
  'tickets.all': overseesAll,
  'tickets.counts': (standing) =>
    standing.profile !== 'user' || !standing.settings.hideTicketCounts,
  'tickets.bulk': overseesAll,
  'tickets.delete': isAdmin,
  'panel.view': ({ profile }) => profile !== 'user',
  'tags.manage': overseesAll,
  'outages.manage': overseesAll,
  'messages.share': overseesAll,
  'signature.skip': (standing) => isAdmin(standing) || !standing.settings.requireSignature,
  'wallets.manage': overseesAll,
  'users.manage': isAdmin,
  'queues.manage': isAdmin,
  'channels.manage': isAdmin,
  'settings.manage': isAdmin,
  'platform.manage': (standing) => isAdmin(standing) && standing.inMainTenant,
};

export const permissionsOf = (standing: Standing) =>
  new Set(permissions.filter((permission) => rules[permission](standing)));
