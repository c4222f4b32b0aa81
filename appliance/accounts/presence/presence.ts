import { leftSignal, type Actor } from '../../platform/actor.ts';
import { SECOND } from '../../platform/clock.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Hook, Tx } from '../../platform/db/transaction.ts';
import { defineEvent, presenter } from '../../platform/events/feed.ts';
import { sweep } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { lockUser } from '../users/queries.ts';
import { users, type UserRow } from '../users/tables.ts';

/** Longer than the minute between two checks of an open socket. */
const ONLINE_FOR = 150 * SECOND;
const RENEW_AFTER = 30 * SECOND;
/** A reload must not look like leaving. */
const GRACE = 10 * SECOND;

/** The user may now have room for tickets: they came online, resumed, or had their cap raised. */
export const userAvailable: Hook<UserRow> = 'user.available';

const presenceChanged = defineEvent<number>('presence.changed');

export const announcePresence = (tx: Tx, user: Pick<UserRow, 'id' | 'tenant_id'>) =>
  tx.record(presenceChanged, user.tenant_id, user.id);

export const presencePresenter = presenter(presenceChanged, async (db, tenantId, ids) => {
  const rows = await db.all<UserRow>(
    sql`select * from users where tenant_id = ${tenantId} and ${isIn(sql`id`, ids)}`,
  );
  return (_viewer, userId) => {
    const user = rows.find(({ id }) => id === userId);
    return user
      ? { type: 'presence', userId, isOnline: user.is_online, isPaused: user.is_paused }
      : null;
  };
});

export async function setPaused(tx: Tx, actor: Actor, isPaused: boolean): Promise<void> {
  const before = await lockUser(tx, actor.tenantId, actor.userId);
  if (before.is_paused === isPaused) return;
  const user = await tx.update(users, before, { is_paused: isPaused });
  announcePresence(tx, user);
  if (!isPaused) await tx.call(userAvailable, user);
}

/** Someone is online while a browser of theirs follows the events, by socket or by polling. */
export function presenceKeeper({
  db,
  clock,
  log,
  signals,
  stopping,
}: Platform): (actor: Actor, isPresent: boolean) => Promise<void> {
  const renewedAt = new Map<number, number>();

  async function save(tx: Tx, id: number, isPresent: boolean): Promise<void> {
    const before = await tx.lock(users, sql`id = ${id}`);
    if (!before) return;
    const user = await tx.update(users, before, {
      online_until: tx.now + (isPresent ? ONLINE_FOR : GRACE),
      last_online_at: tx.now,
      is_online: isPresent || before.is_online,
    });
    if (!isPresent) tx.signal(leftSignal(id));
    if (user.is_online !== before.is_online) announcePresence(tx, user);
    if (isPresent && before.online_until <= tx.now) await tx.call(userAvailable, user);
  }

  return async ({ userId }, isPresent) => {
    const now = clock.now();
    if (stopping.aborted || (isPresent && now - (renewedAt.get(userId) ?? 0) < RENEW_AFTER)) return;
    if (!renewedAt.has(userId)) signals.on(leftSignal(userId), () => renewedAt.set(userId, 0));
    renewedAt.set(userId, isPresent ? now : 0);
    await db
      .write((tx) => save(tx, userId, isPresent))
      .catch((error: unknown) => {
        renewedAt.set(userId, 0);
        log.warn({ error }, 'presence was not saved');
      });
  };
}

export const absenceSweep = ({ db, clock }: Platform) =>
  sweep('presence.lapsed', 15 * SECOND, async () => {
    const lapsed = sql`is_online and online_until <= ${clock.now()}`;
    if (!(await db.first(sql`select 1 from users where ${lapsed} limit 1`))) return;
    await db.write(async (tx) => {
      const gone = await tx.all<UserRow>(
        sql`update users set is_online = false where ${lapsed} returning id, tenant_id`,
      );
      for (const user of gone) announcePresence(tx, user);
    });
  });
