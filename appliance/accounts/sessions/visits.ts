import { VISIT_MINUTES } from '../../contract/companies.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Actor } from '../../platform/actor.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { fingerprint, randomToken } from '../../platform/secrets.ts';
import { audit, authorOf, supportIn } from '../audit/audit.ts';
import { tenantOf } from '../tenants/tenants.ts';
import { users } from '../users/tables.ts';
import { endSession, sessions } from './sessions.ts';

/**
 * A visit is a session of a company's admin that one of the platform's staff holds. Nobody has its
 * refresh token: the browser keeps the visitor's own cookie, which is their way back.
 */
export async function startVisit(
  tx: Tx,
  call: { actor: Actor; address: string },
  tenantId: number,
): Promise<number> {
  const { actor, address } = call;
  const { name, status } = await tenantOf(tx, tenantId);
  const host = await tx
    .table(users, tenantId)
    .where({ profile: 'admin', is_active: true, login_schedule: null })
    .orderBy('id')
    .first();
  if (!host || status !== 'active' || tenantId === actor.tenantId)
    throw new Refusal('ERR_CANNOT_ENTER_COMPANY');
  await endVisits(tx, actor.sessionId, address);
  const { id } = await tx.insert(sessions, {
    tenant_id: tenantId,
    user_id: host.id,
    home_session_id: actor.sessionId,
    token_hash: fingerprint(randomToken()),
    // The admin sees it among their devices, and can end it.
    device: `${actor.name} · ${(await tenantOf(tx, actor.tenantId)).name}`,
    address,
    created_at: tx.now,
    last_used_at: tx.now,
    expires_at: tx.now + VISIT_MINUTES * MINUTE,
  });
  await audit(tx, authorOf(call), 'support.visited', tenantId, { name });
  await audit(tx, supportIn(tenantId, call), 'support.entered', id);
  return id;
}

export const visitsFrom = (db: Reader, homeSessionId: number) =>
  db.acrossTenants(sessions).where({ home_session_id: homeSessionId });

export async function endVisits(tx: Tx, homeSessionId: number, address: string): Promise<void> {
  for (const { id } of await visitsFrom(tx, homeSessionId)) await endSession(tx, id, address);
}
