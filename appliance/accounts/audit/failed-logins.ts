import type { ErrorCode } from '../../contract/errors.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import { HOUR } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { audit } from './audit.ts';

/** Anyone can invent emails, and must not be able to fill the disk that way. */
const STRANGERS_PER_HOUR = 100;

/** An email that is nobody's is not kept: it may be a password, typed in the wrong field. */
export async function auditFailedLogin(
  tx: Tx,
  { email, address }: { email: string; address: string },
  reason: ErrorCode,
): Promise<void> {
  const from = { source: 'web', address } as const;
  const user = await tx.first<{ id: number; tenant_id: number; is_active: boolean }>(
    sql`select id, tenant_id, is_active from users where email = ${email} and deleted_at is null`,
  );
  if (user) {
    const author = { ...from, tenantId: user.tenant_id, userId: user.id };
    const details = { reason: user.is_active ? reason : 'inactive' };
    return audit(tx, author, 'session.refused', user.id, details);
  }
  const hasRoom = await tx.first(sql`
    select 1 from tenants where id = ${MAIN_TENANT_ID} and ${STRANGERS_PER_HOUR} > (
      select count(*) from audit_entries
      where tenant_id = ${MAIN_TENANT_ID} and created_at > ${tx.now - HOUR} and action = 'stranger.refused')`);
  if (hasRoom)
    await audit(tx, { ...from, tenantId: MAIN_TENANT_ID, userId: null }, 'stranger.refused', null);
}
