import { byName } from '../../accounts/names.ts';
import { NONE, type ListName } from '../../contract/reports.ts';
import { anyOf, isIn, sql, Sql } from '../../platform/db/sql.ts';
import { words, type Asked, type Filter, type Viewing, type Words } from './report.ts';
import { titles } from './titles.ts';

interface Offer {
  where?: Sql;
  /** Deleted ones keep their figures, so they are offered too, last. */
  withDeleted?: true;
  /** An option that stands for having none of them. */
  none?: Words;
}

const deleted = words('excluído', 'deleted', 'eliminado');

/** The company's records of one table, by name. */
export const records = (
  name: ListName,
  title: Words,
  table: string,
  { where = sql`true`, withDeleted, none }: Offer = {},
): Filter => ({
  name,
  title,
  takes: 'any',
  async options({ db, tenant, language }: Viewing) {
    const found = await db.all<{ id: number; name: string; deleted_at?: number | null }>(sql`
      select id, name ${withDeleted ? sql`, deleted_at` : sql``} from ${new Sql(table)} where tenant_id = ${tenant.id} and ${where}`);
    found.sort(byName);
    return [
      ...found.filter(({ deleted_at }) => !deleted_at),
      ...(none ? [{ id: NONE, name: none[language] }] : []),
      ...found
        .filter(({ deleted_at }) => deleted_at)
        .map((each) => ({ id: each.id, name: `${each.name} (${deleted[language]})` })),
    ];
  },
});

export const choice = (
  name: ListName,
  title: Words,
  options: Record<string, Words>,
  takes: Filter['takes'] = 'any',
): Filter => ({ name, title, options, takes });

/** At least one must be chosen. */
export const required = (filter: Filter): Filter => ({ ...filter, takes: 'some' });

export const PRESENT = sql`deleted_at is null`;

export const byUser = records('userIds', words('Usuários', 'Users', 'Usuarios'), 'users', {
  withDeleted: true,
});
export const byQueue = records('queueIds', words('Filas', 'Queues', 'Colas'), 'queues', {
  withDeleted: true,
  none: titles.noQueue,
});
export const byChannel = records(
  'whatsappIds',
  words('Canais', 'Channels', 'Canales'),
  'channels',
  {
    where: PRESENT,
  },
);

export const byTag = records('tagIds', titles.tags, 'tags');

/** A list's condition on a column. An empty list asks nothing. */
export const among = (column: Sql, values: readonly (string | number)[]) =>
  values.length > 0 && anyOf(isIn(column, values), values.includes(NONE) && sql`${column} is null`);

/** The period's condition on a column of instants. */
export const during = (column: Sql, { from, to }: Pick<Asked, 'from' | 'to'>) =>
  sql`${column} >= ${from} and ${column} < ${to}`;

/**
 * A probe for each row, since an export would otherwise gather the tags' contacts anew for each read.
 * Without the limit SQLite 3.52 makes it a join, and `offset` then skips a row for each matching tag.
 */
export const isTagged = (contactId: Sql, tagIds: number[]) =>
  sql`exists (select 1 from contact_tags where contact_id = ${contactId} and ${isIn(sql`tag_id`, tagIds)} limit 1)`;
