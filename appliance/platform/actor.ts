import type { ClosedFeatures } from '../contract/features.ts';
import type { Permission, Profile } from '../contract/permissions.ts';
import type { Settings } from '../contract/settings.ts';

/** A signed-in user, with everything that decides what they may see and do. */
export interface Actor {
  sessionId: number;
  tenantId: number;
  userId: number;
  name: string;
  profile: Profile;
  permissions: ReadonlySet<Permission>;
  queueIds: readonly number[];
  /** Empty means every channel. */
  channelIds: readonly number[];
  ignoresWallets: boolean;
  settings: Settings;
  planExpired: boolean;
  closedFeatures: ClosedFeatures;
  /** Set when it is someone of the platform's staff who acts as this user. */
  visit?: { by: string; endsAt: number };
}

/** The same, for a user who need not be signed in. */
export type Rights = Omit<Actor, 'sessionId' | 'planExpired' | 'closedFeatures' | 'visit'>;

export interface Credentials {
  bearer: string | undefined;
  /** Present only where the route accepts cookies. */
  cookies?: Readonly<Record<string, unknown>>;
}

/** What the platform needs from accounts. */
export interface Authenticator {
  /** Refuses unless the credentials belong to a live session. */
  authenticate(credentials: Credentials): Promise<Actor>;
  /** The session's actor as of now, or null if the session is over. */
  actorOf(sessionId: number): Promise<Actor | null>;
  /** Before each change that is asked during a visit: audits it, or refuses it. */
  admitVisitor(actor: Actor, address: string, method: string, path: string): Promise<void>;
  /** The user is following the events, or their last socket here has closed. Never throws. */
  notePresence(actor: Actor, isPresent: boolean): Promise<void>;
}

/** A process has lost sight of this user. Any other that still has a browser of theirs must say so. */
export const leftSignal = (userId: number) => `left:${userId}`;
