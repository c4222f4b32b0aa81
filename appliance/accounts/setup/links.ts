import { Refusal } from '../../contract/errors.ts';
import type { SetupLink } from '../../contract/users.ts';
import { DAY, iso } from '../../platform/clock.ts';
import type { Config } from '../../platform/config.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Hook, Tx } from '../../platform/db/transaction.ts';
import { fingerprint, randomToken } from '../../platform/secrets.ts';
import { audit, type Author } from '../audit/audit.ts';
import type { UserRow } from '../users/tables.ts';

/** A user's link sets their password. One without a user creates the main company. */
export interface SetupLinkRow {
  id: number;
  tenant_id: number | null;
  user_id: number | null;
  token_hash: string;
  expires_at: number;
}

export const setupLinks = defineTable<SetupLinkRow>('setup_links', {
  tenant: 'tenant_id',
  secrets: ['token_hash'],
  retention: { from: 'expires_at', days: 0 },
});

interface IssuedLink {
  token: string;
  expiresAt: number;
}

export const userInvited: Hook<{ user: UserRow; link: IssuedLink }> = 'user.invited';

/** The token sits after the `#`, which browsers do not send, so no proxy logs it. */
export const presentLink = (config: Config, { token, expiresAt }: IssuedLink): SetupLink => ({
  url: `${config.publicUrl}/#/setup?tokenSetup=${token}`,
  expiresAt: iso(expiresAt),
});

async function issue(tx: Tx, user: UserRow | null, lasts: number): Promise<IssuedLink> {
  const link = { token: randomToken(), expiresAt: tx.now + lasts };
  await tx.insert(setupLinks, {
    tenant_id: user?.tenant_id ?? null,
    user_id: user?.id ?? null,
    token_hash: fingerprint(link.token),
    expires_at: link.expiresAt,
  });
  return link;
}

/** Links from earlier starts stay good until the company exists. */
export const issueCompanyLink = (tx: Tx) => issue(tx, null, DAY);

export async function issueUserLink(tx: Tx, author: Author, user: UserRow): Promise<IssuedLink> {
  if (!user.is_active) throw new Refusal('ERR_USER_INACTIVE', { name: user.name });
  await revokeLinksOf(tx, user);
  await audit(tx, author, 'user.invited', user.id);
  const link = await issue(tx, user, 7 * DAY);
  await tx.call(userInvited, { user, link });
  return link;
}

export async function revokeLinksOf(tx: Tx, user: UserRow): Promise<void> {
  await tx.table(setupLinks, user.tenant_id).where({ user_id: user.id }).delete();
}

export async function findLink(db: Reader, token: string, now: number): Promise<SetupLinkRow> {
  const link = await db
    .acrossTenants(setupLinks)
    .where({ token_hash: fingerprint(token) })
    .where('expires_at', '>', now)
    .first();
  if (!link) throw new Refusal('ERR_SETUP_LINK_INVALID');
  return link;
}

/** Of two requests with one link, only one deletes it. */
export async function spendLink(tx: Tx, link: SetupLinkRow): Promise<void> {
  if (!(await tx.acrossTenants(setupLinks).where({ id: link.id }).delete()))
    throw new Refusal('ERR_SETUP_LINK_INVALID');
}
