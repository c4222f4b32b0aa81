import type { ContactFilter } from '../../contract/contact-filter.ts';
import type { Rights } from '../../platform/actor.ts';
import { allOf, anyOf, isIn, sql, type Sql } from '../../platform/db/sql.ts';
import { readableBoard } from '../crm/boards.ts';
import { hasExtraField } from './extra-fields.ts';
import { areaCodesOf } from './phones.ts';
import { contactsMatching } from './search.ts';
import { listable } from './visibility.ts';

/** What the filter asks of `contacts c`, whoever may see them. */
export function meets(viewer: Rights, filter: ContactFilter): Sql {
  const { tagIds = [], laneIds = [], walletIds = [], states = [], withoutWallet } = filter;
  const matching = contactsMatching(viewer, filter.searchParam);
  return allOf(
    matching && sql`c.id in (${matching})`,
    tagIds.length > 0 &&
      sql`c.id in (select contact_id from contact_tags where tenant_id = ${viewer.tenantId} and ${isIn(sql`tag_id`, tagIds)})`,
    laneIds.length > 0 &&
      sql`c.id in (select contact_id from cards where ${isIn(sql`lane_id`, laneIds)} and ${readableBoard(viewer, sql`board`)})`,
    (walletIds.length > 0 || withoutWallet) &&
      anyOf(isIn(sql`c.wallet_user_id`, walletIds), withoutWallet && sql`c.wallet_user_id is null`),
    states.length > 0 &&
      sql`length(c.number) in (12, 13) and ${isIn(
        sql`substr(c.number, 1, 4)`,
        [...new Set(states)].flatMap(areaCodesOf).map((code) => `55${code}`),
      )}`,
    filter.extraName ? hasExtraField(filter.extraName, filter.extraValue) : false,
  );
}

/** A condition on `contacts c`: those of the viewer's company that they may list and that meet the filter. */
export const contactsWhere = (viewer: Rights, filter: ContactFilter): Sql =>
  allOf(sql`c.tenant_id = ${viewer.tenantId}`, listable(viewer), meets(viewer, filter));
