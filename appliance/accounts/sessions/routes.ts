import * as api from '../../contract/auth.ts';
import { Refusal, type ErrorCode } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import { listSessions, revokeOtherSessions, revokeSession } from '../../contract/profile.ts';
import { subscriberOf } from '../../platform/addresses.ts';
import { MINUTE } from '../../platform/clock.ts';
import { bearerOf } from '../../platform/http/call.ts';
import { route, type Context } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { auditFailedLogin } from '../audit/failed-logins.ts';
import type { Authenticators } from '../two-factor/two-factor.ts';
import { isPassword } from '../users/passwords.ts';
import { users } from '../users/tables.ts';
import { whereaboutsOf } from './devices.ts';
import type { Doorway } from './doorway.ts';
import {
  endOtherSessions,
  endSession,
  findSession,
  liveSessionsOf,
  presentSession,
  prolongSession,
  sessions,
  startSession,
} from './sessions.ts';
import { LoginThrottle } from './throttle.ts';
import { endVisits, visitsFrom } from './visits.ts';

const MOST_LISTED = 100;
/** Being asked for the code is no failure, and the failures that led to a limit are already there. */
const UNAUDITED: ErrorCode[] = ['ERR_TWO_FACTOR_REQUIRED', 'ERR_RATE_LIMITED'];

export function sessionRoutes(
  { db, clock, rates }: Platform,
  doorway: Doorway,
  authenticators: Authenticators,
) {
  const throttle = new LoginThrottle(rates);

  async function logIn(call: Context<typeof api.login, undefined>) {
    const { email, password, code } = call.body;
    const user = await throttle.attempt(email, subscriberOf(call.address), async () => {
      const found = await db
        .acrossTenants(users)
        .where({ email, is_active: true, deleted_at: null })
        .first();
      return ((await isPassword(found?.password_hash, password)) && found) || null;
    });
    if (!user) throw new Refusal('ERR_INVALID_CREDENTIALS');
    const session = await authenticators.writeWithCode(user, code, (tx) =>
      startSession(tx, user, whereaboutsOf(call)),
    );
    return doorway.welcome(call, session);
  }

  return [
    route(api.login, async (call) => {
      try {
        return await logIn(call);
      } catch (error) {
        const attempt = { email: call.body.email, address: call.address };
        if (error instanceof Refusal && !UNAUDITED.includes(error.code))
          await db.write((tx) => auditFailedLogin(tx, attempt, error.code));
        throw error;
      }
    }),

    // The refresh token does not rotate: several tabs share it, and a lost reply must not log anyone out.
    route(api.refreshToken, async (call) => {
      const refreshToken = doorway.refreshTokenOf(call);
      const session = await findSession(db, refreshToken, clock.now());
      if (!session) throw new Refusal('ERR_SESSION_EXPIRED');
      await doorway.liveActor(session.id);
      if (session.last_used_at < clock.now() - MINUTE)
        await db.write((tx) => prolongSession(tx, session, call.address));
      const named = doorway.sessionNamedBy(bearerOf(call.request)) ?? session.id;
      if (named === session.id || !(await visitsFrom(db, session.id).where({ id: named }).first()))
        return { token: doorway.grant(call, { id: session.id, refreshToken }) };
      await doorway.liveActor(named);
      return { token: doorway.grant(call, { id: named }) };
    }),

    route(api.returnFromCompany, async (call) => {
      const refreshToken = doorway.refreshTokenOf(call);
      const session = await findSession(db, refreshToken, clock.now());
      if (!session) throw new Refusal('ERR_SESSION_EXPIRED');
      await db.write((tx) => endVisits(tx, session.id, call.address));
      return doorway.welcome(call, { id: session.id, refreshToken });
    }),

    route(api.logout, async (call) => {
      const id =
        doorway.sessionNamedBy(bearerOf(call.request)) ??
        (await findSession(db, doorway.refreshTokenOf(call), clock.now()))?.id;
      if (id)
        await db.write(async (tx) => {
          // Logging out of a visit also logs the visitor out.
          const own =
            (await tx.acrossTenants(sessions).where({ id }).first())?.home_session_id ?? id;
          await endVisits(tx, own, call.address);
          await endSession(tx, own, call.address);
        });
      doorway.clearCookies(call);
      return done;
    }),

    route(api.getAccount, ({ actor }) => doorway.presentAccount(actor)),

    route(listSessions, async ({ actor }) => {
      const rows = await liveSessionsOf(db, actor, clock.now())
        .orderByRaw('id = ? desc, last_used_at desc, id desc', [actor.sessionId])
        .limit(MOST_LISTED);
      return { sessions: rows.map((row) => presentSession(actor, row)) };
    }),

    route(revokeSession, async ({ actor, params, address }) => {
      if (!(await liveSessionsOf(db, actor, clock.now()).where({ id: params.id }).first()))
        throw new Refusal('ERR_NO_SESSION_FOUND');
      await db.write((tx) => endSession(tx, params.id, address));
      return done;
    }),

    route(revokeOtherSessions, async (call) => {
      await db.write((tx) => endOtherSessions(tx, call));
      return done;
    }),
  ];
}
