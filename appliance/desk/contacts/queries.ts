import type { ContactFilter } from '../../contract/contact-filter.ts';
import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import type { Actor, Rights } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { CARD_LINES } from '../crm/tables.ts';
import { TAG_LINES } from '../tags/tables.ts';
import { contactsWhere } from './filter.ts';
import { phoneKey } from './phones.ts';
import type { ContactView, DetailsView } from './present.ts';
import { contactsMatching } from './search.ts';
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

export async function listContacts(
  db: Reader,
  viewer: Actor,
  { pageNumber, ...filter }: ContactFilter & { pageNumber: number },
) {
  const size = limits.contactsPerPage;
  const where = contactsWhere(db, viewer, filter);
  const isSearch = (filter.searchParam ?? '').length >= limits.searchLength.min;
  // A common name matches thousands, which are sorted from a narrow index and not from their rows.
  const source = sql`contacts c ${isSearch ? db.usingIndex('contacts_found') : sql``}`;
  const counted = sql`select 1 from ${source} where ${where} ${isSearch ? sql`limit ${limits.searchCount}` : sql``}`;
  // Tags and cards are read for the page alone, not for all that is sorted or skipped.
  const page = sql`(select c.id from ${source} where ${where} order by c.sort_name, c.id limit ${size + 1} offset ${(pageNumber - 1) * size}) as page`;
  const [rows, count] = await Promise.all([
    db.page<DetailsView>(
      sql`${selectDetails(sql`${page} join contacts c on c.id = page.id`)} order by c.sort_name, c.id`,
    ),
    db.count(sql`select count(*) as count from (${counted}) as found`),
  ]);
  return { rows: rows.slice(0, size), count, hasMore: rows.length > size };
}

/** The first few who match a search and have no live ticket, to start one with. */
export async function idleContacts(
  db: Reader,
  viewer: Actor,
  search: string | undefined,
): Promise<ContactView[]> {
  const matching = viewer.permissions.has('contacts.list') && contactsMatching(db, viewer, search);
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
