import { Refusal } from '../../contract/errors.ts';
import type { Session } from '../../contract/profile.ts';
import type { Actor } from '../../platform/actor.ts';
import { DAY, iso, SECOND } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { defineEvent, presenter } from '../../platform/events/feed.ts';
import { sweep } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { fingerprint, randomToken } from '../../platform/secrets.ts';
import { audit, authorOf } from '../audit/audit.ts';
import { tenantOf } from '../tenants/tenants.ts';
import { users, type UserRow } from '../users/tables.ts';
import type { Whereabouts } from './devices.ts';
import { hoursRefusal, type HoursRefusal } from './login-hours.ts';

/** Counted from the last refresh. */
export const SESSION_LIFE = 30 * DAY;

export type Ending =
  'ERR_SESSION_EXPIRED' | 'ERR_TENANT_SUSPENDED' | 'SESSION_INVALID_NEW_LOGIN' | HoursRefusal;

export interface SessionRow extends Whereabouts {
  id: number;
  tenant_id: number;
  user_id: number;
  token_hash: string;
  /** It is over, and stays only so that its browser can be told why. */
  ended_by: Ending | null;
  /** For a visit by the platform's staff: the visitor's own session. */
  home_session_id: number | null;
  created_at: number;
  /** As of its last refresh. */
  last_used_at: number;
  expires_at: number;
}

export const sessions = defineTable<SessionRow>('sessions', {
  tenant: 'tenant_id',
  secrets: ['token_hash'],
  retention: { from: 'expires_at', days: 0 },
});

export interface OpenSession {
  id: number;
  refreshToken: string;
}

const sessionEnded = defineEvent<null>('session.ended', { changesAccess: true });

/** Nobody is shown it: it is there to have the session's sockets closed. */
export const sessionPresenter = presenter(sessionEnded, async () => () => null);

const asOwner = ({ tenant_id, user_id }: SessionRow, address: string) =>
  authorOf({ actor: { tenantId: tenant_id, userId: user_id }, address });

async function dismiss(
  tx: Tx,
  user: Pick<UserRow, 'id' | 'tenant_id'>,
  reason: Ending,
): Promise<void> {
  const ended = await tx
    .table(sessions, user.tenant_id)
    .where({ user_id: user.id, ended_by: null })
    .update({ ended_by: reason });
  if (ended) tx.record(sessionEnded, user.tenant_id, null);
}

export async function startSession(tx: Tx, user: UserRow, from: Whereabouts): Promise<OpenSession> {
  // The password was checked outside this transaction, and may have been changed since.
  const unchanged = { id: user.id, password_hash: user.password_hash, is_active: true };
  if (!(await tx.table(users, user.tenant_id).where(unchanged).update({ last_login_at: tx.now }))) {
    throw new Refusal('ERR_INVALID_CREDENTIALS');
  }
  const { time_zone, status } = await tenantOf(tx, user.tenant_id);
  if (status !== 'active') throw new Refusal('ERR_TENANT_SUSPENDED');
  const tooEarlyOrLate = hoursRefusal(user.login_schedule, time_zone, tx.now);
  if (tooEarlyOrLate) throw new Refusal(tooEarlyOrLate);
  if (user.is_single_login) await dismiss(tx, user, 'SESSION_INVALID_NEW_LOGIN');

  const refreshToken = randomToken();
  const session = await tx.insert(sessions, {
    tenant_id: user.tenant_id,
    user_id: user.id,
    token_hash: fingerprint(refreshToken),
    ...from,
    created_at: tx.now,
    last_used_at: tx.now,
    expires_at: tx.now + SESSION_LIFE,
  });
  await audit(tx, asOwner(session, from.address), 'session.started', session.id);
  return { id: session.id, refreshToken };
}

export const findSession = (db: Reader, refreshToken: string, now: number) =>
  db
    .acrossTenants(sessions)
    .where({ token_hash: fingerprint(refreshToken) })
    .where('expires_at', '>', now)
    .first();

export async function prolongSession(tx: Tx, session: SessionRow, address: string): Promise<void> {
  await tx
    .table(sessions, session.tenant_id)
    .where({ id: session.id })
    .update({ address, last_used_at: tx.now, expires_at: tx.now + SESSION_LIFE });
}

export async function endSession(tx: Tx, id: number, address: string): Promise<void> {
  const session = await tx.acrossTenants(sessions).where({ id }).first();
  if (!session) return;
  await tx.table(sessions, session.tenant_id).where({ id }).delete();
  const action = session.home_session_id ? 'support.left' : 'session.ended';
  await audit(tx, asOwner(session, address), action, id);
  tx.record(sessionEnded, session.tenant_id, null);
}

export async function endSessionsOf(
  tx: Tx,
  user: Pick<UserRow, 'id' | 'tenant_id'>,
  keptSessionId = 0,
): Promise<void> {
  await tx
    .table(sessions, user.tenant_id)
    .where({ user_id: user.id })
    .whereNot({ id: keptSessionId })
    .delete();
  tx.record(sessionEnded, user.tenant_id, null);
}

export async function endOtherSessions(
  tx: Tx,
  caller: { actor: Actor; address: string },
): Promise<void> {
  const { userId, tenantId, sessionId } = caller.actor;
  await endSessionsOf(tx, { id: userId, tenant_id: tenantId }, sessionId);
  await audit(tx, authorOf(caller), 'session.others-ended', sessionId);
}

export const liveSessionsOf = (db: Reader, { tenantId, userId }: Actor, now: number) =>
  db
    .table(sessions, tenantId)
    .where({ user_id: userId, ended_by: null })
    .where('expires_at', '>', now);

export const presentSession = (viewer: Actor, session: SessionRow): Session => ({
  id: session.id,
  device: session.device,
  address: session.address,
  createdAt: iso(session.created_at),
  lastUsedAt: iso(session.last_used_at),
  isCurrent: session.id === viewer.sessionId,
});

/**
 * Requests are refused from the very minute that a user's hours end. This closes their sockets, and
 * keeps the sessions from working again when the next shift starts.
 */
export const loginHoursSweep = ({ db, clock }: Platform) =>
  sweep('sessions.after-hours', 15 * SECOND, async () => {
    const scheduled = await db.all<UserRow & { time_zone: string }>(sql`
      select u.*, t.time_zone from users u join tenants t on t.id = u.tenant_id
      where u.login_schedule is not null and exists (
        select 1 from sessions s
        where s.tenant_id = u.tenant_id and s.user_id = u.id and s.ended_by is null)`);
    for (const user of scheduled) {
      const reasonAt = (now: number) => hoursRefusal(user.login_schedule, user.time_zone, now);
      if (!reasonAt(clock.now())) continue;
      await db.write(async (tx) => {
        const reason = reasonAt(tx.now);
        if (reason) await dismiss(tx, user, reason);
      });
    }
  });
