import type { ClosedFeatures } from '../../contract/features.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import type { LoginDay } from '../../contract/users.ts';
import type { Actor, Rights } from '../../platform/actor.ts';
import { Batches } from '../../platform/batches.ts';
import type { Config } from '../../platform/config.ts';
import type { Json } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Platform } from '../../platform/platform.ts';
import { signatureOf } from '../audit/audit.ts';
import { closedFeaturesOf } from '../plans/features.ts';
import { hoursRefusal } from '../sessions/login-hours.ts';
import type { Ending } from '../sessions/sessions.ts';
import { settingsOf } from '../settings/settings.ts';
import { GRACE_DAYS, hasExpired, type Term } from '../tenants/expiry.ts';
import { userChannels, userQueues, users } from '../users/tables.ts';
import { permissionsOf } from './permissions.ts';

interface LiveSession extends Term {
  id: number;
  tenant_id: number;
  user_id: number;
  ended_by: Ending | null;
  home_session_id: number | null;
  expires_at: number;
  login_schedule: Json<LoginDay[]> | null;
  access_version: number;
  status: string;
}

const MOST_CACHED = 10_000;

/** What a user may see and do, whether or not they are signed in. Null if they are not active. */
export async function rightsOf(
  db: Reader,
  config: Config,
  tenantId: number,
  userId: number,
): Promise<Rights | null> {
  const [user, queueIds, channelIds, settings] = await Promise.all([
    db.table(users, tenantId).where({ id: userId, is_active: true }).first(),
    db.table(userQueues, tenantId).where({ user_id: userId }).pluck('queue_id'),
    db.table(userChannels, tenantId).where({ user_id: userId }).pluck('channel_id'),
    settingsOf(db, tenantId),
  ]);
  if (!user) return null;
  const inMainTenant = tenantId === MAIN_TENANT_ID;
  const profile =
    inMainTenant && config.supportEmails.includes(user.email) ? 'admin' : user.profile;
  return {
    tenantId,
    userId,
    name: user.name,
    profile,
    permissions: permissionsOf({ profile, settings, inMainTenant }),
    queueIds,
    channelIds,
    ignoresWallets: user.is_ignoring_wallets,
    settings,
  };
}

/**
 * Finds the actor of a session, or why there is none. Each request reads the session and its
 * company's access version, so a logout or a change of rights holds at once in every process. The
 * rest is cached.
 */
export function actorFinder({
  db,
  clock,
  config,
}: Platform): (sessionId: number) => Promise<Actor | Ending> {
  const cache = new Map<
    number,
    { version: number; rights: Rights | null; closedFeatures: ClosedFeatures }
  >();

  const sessions = new Batches<number, LiveSession | undefined>(64, async (ids) => {
    const found = await db.page<LiveSession>(sql`
      select s.id, s.tenant_id, s.user_id, s.ended_by, s.home_session_id, s.expires_at, u.login_schedule, t.access_version, t.time_zone, t.due_date, t.due_time, t.status, ${GRACE_DAYS}
      from sessions s join tenants t on t.id = s.tenant_id join users u on u.id = s.user_id
      where ${isIn(sql`s.id`, [...new Set(ids)])}`);
    return ids.map((id) => found.find((session) => session.id === id));
  });

  return async function find(sessionId): Promise<Actor | Ending> {
    const now = clock.now();
    const session = await sessions.add(sessionId);
    if (!session || session.expires_at <= now) return 'ERR_SESSION_EXPIRED';
    if (session.status !== 'active') return 'ERR_TENANT_SUSPENDED';
    const ending = session.ended_by ?? hoursRefusal(session.login_schedule, session.time_zone, now);
    if (ending) return ending;

    let cached = cache.get(session.user_id);
    if (cached?.version !== session.access_version) {
      cached = {
        version: session.access_version,
        rights: await rightsOf(db, config, session.tenant_id, session.user_id),
        closedFeatures: await closedFeaturesOf(db, session.tenant_id),
      };
      if (cache.size >= MOST_CACHED) cache.clear();
      cache.set(session.user_id, cached);
    }
    const { rights, closedFeatures } = cached;
    if (!rights) return 'ERR_SESSION_EXPIRED';
    const actor = { closedFeatures, sessionId, planExpired: hasExpired(session, now), ...rights };
    if (session.home_session_id === null) return actor;

    // A visit lasts only while the visitor is still signed in, and still of the platform's staff.
    const visitor = await find(session.home_session_id);
    if (typeof visitor === 'string' || !visitor.permissions.has('platform.manage'))
      return 'ERR_SESSION_EXPIRED';
    return { ...actor, visit: { by: signatureOf(visitor), endsAt: session.expires_at } };
  };
}
