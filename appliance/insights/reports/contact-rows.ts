import { stateOf } from '../../desk/contacts/phones.ts';
import { contactsWhere } from '../../desk/contacts/filter.ts';
import { TAG_LINES, tagsIn } from '../../desk/tags/tables.ts';
import { allOf, sql, type Sql } from '../../platform/db/sql.ts';
import { CONTACT, contactColumns, type WithContact } from '../frame/columns.ts';
import { column, words, type Asked } from '../frame/report.ts';
import { listed, type Selection } from '../frame/rows.ts';
import { titles } from '../frame/titles.ts';

// What the reports of contacts share.

export interface ContactLine extends WithContact {
  email: string | null;
  tag_lines: string | null;
  wallet_name: string | null;
  deal_cents: number;
  created_at: number;
}

export const contactWords = {
  contacts: words('Contatos', 'Contacts', 'Contactos'),
  wallet: words('Carteira', 'Wallet', 'Cartera'),
  state: words('Estado', 'State', 'Estado'),
  deal: words('Valor', 'Value', 'Valor'),
};

export const lineColumns = {
  ...contactColumns,
  wallet: column<ContactLine>(contactWords.wallet, 'text', (row) => row.wallet_name),
  state: column<ContactLine>(contactWords.state, 'text', (row) => stateOf(row.contact_number)),
  tags: column<ContactLine>(titles.tags, 'text', (row) =>
    tagsIn(row.tag_lines)
      .map(({ name }) => name)
      .join(', '),
  ),
  email: column<ContactLine>(words('E-mail', 'Email', 'Correo'), 'text', (row) => row.email),
};

/** As `contacts c`. Groups are not people, and are left out. */
export const people = ({ viewer, search }: Asked, ...conditions: (Sql | false)[]): Selection => ({
  from: sql`contacts c`,
  where: allOf(contactsWhere(viewer, { searchParam: search }), sql`not c.is_group`, ...conditions),
});

export const CONTACT_LINE = sql`${CONTACT}, c.email, c.deal_cents, c.created_at, ${TAG_LINES} as tag_lines,
  (select name from users where id = c.wallet_user_id) as wallet_name`;

export const listPeople = <Row extends ContactLine>(
  { db }: Asked,
  selection: Selection,
  select = CONTACT_LINE,
) =>
  listed<Row>(db, {
    ...selection,
    select,
    order: [sql`c.sort_name`, sql`c.id`],
    isAscending: true,
  });

/** How many rows have each `key`, the most common first. */
export const countBy = <Key>({ db }: Asked, { from, where }: Selection, key: Sql) =>
  db.all<{ name: Key; count: number }>(
    sql`select ${key} as name, count(*) as count from ${from} where ${where} group by 1 order by 2 desc, 1`,
  );
