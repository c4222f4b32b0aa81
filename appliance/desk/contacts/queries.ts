import type { ContactFilter } from '../../contract/contact-filter.ts';
import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import type { Actor, Rights } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, limitTo, sql } from '../../platform/db/sql.ts';
import { CARD_LINES } from '../crm/tables.ts';
import { TAG_LINES } from '../tags/tables.ts';
import { followsWallets } from '../tickets/visibility.ts';
import { contactsWhere } from './filter.ts';
import { phoneKey } from './phones.ts';
import type { ContactView, DetailsView } from './present.ts';
import { contactsMatching, selectMatches, waysToMatch } from './search.ts';
import type { ContactRow } from './tables.ts';
import { listable, reachable } from './visibility.ts';

const IDLE_SHOWN = 10;

/** Selects `DetailsView`s from `source`, which must give `contacts` the alias `c`. */
export const selectDetails = (source = sql`contacts c`) => sql`
  select c.*, w.name as wallet_name, ${TAG_LINES} as tag_lines, ${CARD_LINES} as card_lines
  from ${source} left join users w on w.id = c.wallet_user_id`;

export const detailsOf = (db: Reader, tenantId: number, ids: readonly number[]) =>
  db.all<DetailsView>(
    // Adding zero keeps SQLite from walking the company's whole index of names to save a sort.
    sql`${selectDetails()} where c.tenant_id + 0 = ${tenantId} and ${isIn(sql`c.id`, ids)} order by c.sort_name, c.id`,
  );

export async function accessContact(db: Reader, viewer: Rights, id: number): Promise<DetailsView> {
  const contact = await db.first<DetailsView>(
    sql`${selectDetails()} where c.tenant_id = ${viewer.tenantId} and c.id = ${id} and ${reachable(viewer)}`,
  );
  if (!contact) throw new Refusal('ERR_NO_CONTACT_FOUND');
  return contact;
}

/** By any form of a number, given as digits with the country code. */
export const contactWithNumber = (db: Reader, tenantId: number, digits: string) =>
  db.first<ContactRow>(sql`
    select c.* from contact_identities i join contacts c on c.id = i.contact_id
    where i.tenant_id = ${tenantId} and i.kind = 'phone' and i.key = ${phoneKey(digits)}`);

/** Selects the `id` and `sort_key` of each contact that the viewer may list and that meets the filter. */
function listed(viewer: Actor, { searchParam, ...others }: ContactFilter) {
  const where = contactsWhere(viewer, others);
  const ways = waysToMatch(viewer, searchParam);
  if (!ways)
    return {
      all: sql`select c.id, c.sort_name as sort_key from contacts c where ${where}`,
      isSearch: false,
    };
  const matches = selectMatches(sql`id, sort_key`, ways);
  const isNarrowed = followsWallets(viewer) || Object.values(others).some(Boolean);
  // `cross join` keeps SQLite to this order of tables.
  const narrowed = sql`select m.id, m.sort_key from (${matches}) as m cross join contacts c where c.id = m.id and ${where}`;
  return { all: isNarrowed ? narrowed : matches, isSearch: true };
}

export async function listContacts(
  db: Reader,
  viewer: Actor,
  { pageNumber, ...filter }: ContactFilter & { pageNumber: number },
) {
  const size = limits.contactsPerPage;
  const offset = (pageNumber - 1) * size;
  const { all, isSearch } = listed(viewer, filter);
  // Tags and cards are read for the page alone, not for all that is sorted or skipped.
  const page = sql`(select id from (${all}) as listed order by sort_key, id ${limitTo(size + 1)} offset ${offset}) as page`;
  const rows = await db.page<DetailsView>(
    sql`${selectDetails(sql`${page} join contacts c on c.id = page.id`)} order by c.sort_name, c.id`,
  );
  const hasMore = rows.length > size;
  const most = isSearch ? limitTo(limits.searchCount) : sql``;
  const count =
    !hasMore && offset === 0
      ? rows.length
      : await db.total(
          sql`select count(*) as count from (select 1 from (${all}) as listed ${most}) as found`,
        );
  return { rows: rows.slice(0, size), count, hasMore };
}

/** The first few who match a search and have no live ticket, to start one with. */
export async function idleContacts(
  db: Reader,
  viewer: Actor,
  search: string | undefined,
): Promise<ContactView[]> {
  const matching = viewer.permissions.has('contacts.list') && contactsMatching(viewer, search);
  if (!matching) return [];
  return db.all<ContactView>(sql`
    ${selectDetails()} where c.tenant_id = ${viewer.tenantId} and ${listable(viewer)} and c.id in (${matching})
      and not exists (select 1 from tickets t where t.tenant_id = c.tenant_id and t.contact_id = c.id and (t.status || '') <> 'closed')
    order by c.sort_name, c.id limit ${IDLE_SHOWN}`);
}

/** Where a ticket's replies go. */
export async function addressOf(
  db: Reader,
  { conversation_id }: { conversation_id: number },
): Promise<string> {
  const conversation = await db.first<{ address: string }>(
    sql`select address from conversations where id = ${conversation_id}`,
  );
  if (!conversation) throw new Refusal('ERR_NO_TICKET_FOUND');
  return conversation.address;
}
