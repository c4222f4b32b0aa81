import type { ContactFilter } from '../../contract/contact-filter.ts';
import { Refusal, type ErrorCode } from '../../contract/errors.ts';
import { contactsWhere } from '../../desk/contacts/filter.ts';
import type { Rights } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, isIn, sql } from '../../platform/db/sql.ts';
import { inLots } from '../../platform/lots.ts';

const CONTACTS_PER_COMMIT = 300;

interface Choice {
  contactIds?: number[];
  filter?: ContactFilter;
}

/** The chosen contacts' ids, by name. A filter finds no groups. */
export async function audienceOf(
  db: Reader,
  viewer: Rights,
  { contactIds, filter }: Choice,
  bounds: { most: number; missing: ErrorCode },
): Promise<number[]> {
  if (!contactIds && !filter)
    throw new Refusal('ERR_INVALID_INPUT', undefined, 'give contactIds or a filter');
  const where = allOf(
    contactsWhere(viewer, (!contactIds && filter) || {}),
    contactIds ? isIn(sql`c.id`, contactIds) : sql`not c.is_group`,
  );
  const found = await db.all<{ id: number }>(
    sql`select c.id from contacts c where ${where} order by c.sort_name, c.id limit ${bounds.most + 1}`,
  );
  if (contactIds && found.length < new Set(contactIds).size) throw new Refusal(bounds.missing);
  if (found.length > bounds.most)
    throw new Refusal('ERR_AUDIENCE_TOO_LARGE', { limit: bounds.most });
  return found.map(({ id }) => id);
}

/** Each lot fits one commit. */
export const inCommits = (ids: readonly number[]) => inLots(ids, CONTACTS_PER_COMMIT);
