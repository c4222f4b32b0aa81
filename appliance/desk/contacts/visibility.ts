import type { Rights } from '../../platform/actor.ts';
import { allOf, anyOf, sql } from '../../platform/db/sql.ts';
import type { Audience } from '../tickets/tables.ts';
import { canSee, followsWallets, visibleTo } from '../tickets/visibility.ts';

/** A condition on `contacts c`, for someone who may list contacts at all. */
export const listable = (viewer: Rights) =>
  allOf(
    sql`c.erased_at is null`,
    followsWallets(viewer) &&
      sql`(c.wallet_user_id is null or c.wallet_user_id = ${viewer.userId})`,
  );

export const listsWallet = (viewer: Rights, ownerId: number | null) =>
  viewer.permissions.has('contacts.list') &&
  (!followsWallets(viewer) || ownerId === null || ownerId === viewer.userId);

/** A contact that the viewer could list, or one with a ticket that they may see. */
export const reachable = (viewer: Rights) =>
  viewer.permissions.has('contacts.list') && !followsWallets(viewer)
    ? sql`true`
    : anyOf(
        viewer.permissions.has('contacts.list') && listable(viewer),
        sql`exists (select 1 from tickets t where t.contact_id = c.id and ${visibleTo(viewer)})`,
      );

/** `reachable`, in memory. */
export const reaches = (viewer: Rights, ownerId: number | null, tickets: readonly Audience[]) =>
  listsWallet(viewer, ownerId) || tickets.some((ticket) => canSee(viewer, ticket));
