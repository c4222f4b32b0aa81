import type { Account, Login } from '../../contract/auth.ts';
import { Refusal } from '../../contract/errors.ts';
import { MEDIA_PATH } from '../../contract/files.ts';
import type { Actor, Authenticator, Credentials } from '../../platform/actor.ts';
import { iso, MINUTE } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import { headerOf, type Call } from '../../platform/http/call.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Signed } from '../../platform/secrets.ts';
import { actorFinder } from '../access/actors.ts';
import { audit, authorOf } from '../audit/audit.ts';
import { presenceKeeper } from '../presence/presence.ts';
import { presentTenant, tenantOf } from '../tenants/tenants.ts';
import { findUser, presentUser } from '../users/queries.ts';
import { SESSION_LIFE, type OpenSession } from './sessions.ts';

const ACCESS_LIFE = 15 * MINUTE;
const ACCESS: Signed<{ session: number; until: number }> = 'access';
const DOWNLOAD: Signed<{ session: number }> = 'download';

/** Each cookie goes only to the routes that accept it. */
const REFRESH_COOKIE = { name: 'balcao_session', path: '/auth' };
const DOWNLOAD_COOKIE = { name: 'balcao_media', path: MEDIA_PATH };

type Granted = Pick<OpenSession, 'id'> & Partial<OpenSession>;

const text = (value: unknown) => (typeof value === 'string' ? value : '');

/** Issues and checks a session's three credentials: access token, refresh cookie and download cookie. */
export class Doorway implements Authenticator {
  readonly notePresence: Authenticator['notePresence'];
  private readonly findActor: ReturnType<typeof actorFinder>;

  constructor(private readonly platform: Platform) {
    this.findActor = actorFinder(platform);
    const keepPresence = presenceKeeper(platform);
    // A visit must not make the company's admin look online, or be given tickets.
    this.notePresence = async (actor, isPresent) => {
      if (!actor.visit) await keepPresence(actor, isPresent);
    };
  }

  async authenticate({ bearer, cookies }: Credentials): Promise<Actor> {
    const { secrets, clock } = this.platform;
    const access = bearer ? secrets.verify(ACCESS, bearer) : null;
    const claims = bearer
      ? access
      : secrets.verify(DOWNLOAD, text(cookies?.[DOWNLOAD_COOKIE.name]));
    const actor = await this.liveActor(claims?.session);
    if (access && access.until <= clock.now()) throw new Refusal('ERR_TOKEN_EXPIRED');
    return actor;
  }

  async actorOf(sessionId: number): Promise<Actor | null> {
    const found = await this.findActor(sessionId);
    return typeof found === 'string' ? null : found;
  }

  async admitVisitor(actor: Actor, address: string, method: string, path: string): Promise<void> {
    if (/^\/profile\b/.test(path)) throw new Refusal('ERR_NOT_AS_SUPPORT');
    await this.platform.db.write((tx) =>
      audit(tx, authorOf({ actor, address }), 'support.requested', actor.sessionId, {
        method,
        path,
      }),
    );
  }

  /** Even an expired token still names its session, which is enough to log out. */
  sessionNamedBy(bearer: string | undefined): number | undefined {
    return this.platform.secrets.verify(ACCESS, bearer ?? '')?.session;
  }

  refreshTokenOf({ request }: Call): string {
    return text(request.state[REFRESH_COOKIE.name]);
  }

  /** Sets the cookies, and returns an access token. A visit leaves the refresh cookie as it is. */
  grant(call: Call, session: Granted): string {
    const { secrets, clock } = this.platform;
    if (session.refreshToken)
      call.h.state(
        REFRESH_COOKIE.name,
        session.refreshToken,
        this.cookieOptions(call, REFRESH_COOKIE.path),
      );
    call.h.state(
      DOWNLOAD_COOKIE.name,
      secrets.sign(DOWNLOAD, { session: session.id }),
      this.cookieOptions(call, DOWNLOAD_COOKIE.path),
    );
    return secrets.sign(ACCESS, { session: session.id, until: clock.now() + ACCESS_LIFE });
  }

  clearCookies(call: Call): void {
    for (const { name, path } of [REFRESH_COOKIE, DOWNLOAD_COOKIE])
      call.h.unstate(name, this.cookieOptions(call, path));
  }

  async welcome(call: Call, session: Granted): Promise<Login> {
    const account = await this.presentAccount(await this.liveActor(session.id));
    return { token: this.grant(call, session), ...account };
  }

  async presentAccount(actor: Actor): Promise<Account> {
    const { db } = this.platform;
    const [user, tenant] = await Promise.all([
      findUser(db, actor.tenantId, actor.userId),
      tenantOf(db, actor.tenantId),
    ]);
    const { queues, profilePictureUrl, isPaused } = await presentUser(db, user);
    return {
      userId: user.id,
      username: user.name,
      email: user.email,
      profile: actor.profile,
      profilePictureUrl,
      isPaused,
      tenantId: tenant.id,
      tenantName: tenant.name,
      tenant: presentTenant(tenant),
      queues,
      configs: fromJson(user.configs),
      permissions: [...actor.permissions],
      closedFeatures: actor.closedFeatures,
      visitEndsAt: iso(actor.visit?.endsAt ?? null),
    };
  }

  /** Refuses with the reason if the session is over. */
  async liveActor(sessionId: number | undefined): Promise<Actor> {
    const found = sessionId ? await this.findActor(sessionId) : 'ERR_SESSION_EXPIRED';
    if (typeof found === 'string') throw new Refusal(found);
    return found;
  }

  private cookieOptions({ request }: Call, path: string) {
    // A browser that came by plain http, say on the local network, would drop a secure cookie.
    const isSecure = (headerOf(request, 'origin') ?? this.platform.config.publicUrl).startsWith(
      'https:',
    );
    return {
      path,
      ttl: SESSION_LIFE,
      isSecure,
      isHttpOnly: true,
      isSameSite: 'Strict' as const,
      encoding: 'none' as const,
    };
  }
}
