import { foldLine } from '../../contract/folding.ts';
import { tenantOf, type TenantRow } from '../../accounts/tenants/tenants.ts';
import type { ContactFilter } from '../../contract/contact-filter.ts';
import { contactFlags, type ContactDetails } from '../../contract/contacts.ts';
import { formatDocument } from '../../contract/documents.ts';
import type { Language } from '../../contract/tenants.ts';
import type { Rights } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql, type Sql } from '../../platform/db/sql.ts';
import { inLots } from '../../platform/lots.ts';
import { contactsWhere } from '../contacts/filter.ts';
import { presentDetails } from '../contacts/present.ts';
import { detailsOf } from '../contacts/queries.ts';
import { extraNames } from '../contacts/tables.ts';
import { listLanes } from '../crm/queries.ts';
import { extraTitle, TITLES, type Field } from './headers.ts';

const CONTACTS_PER_READ = 150;

const YES: Record<Language, string> = { pt: 'sim', en: 'yes', es: 'sí' };

/** Bare digits would show as 5,53199E+12, and be saved so. Without its plus sign, a foreign number could read as a local one. */
export function writePhone(number: string, { country }: TenantRow): string {
  const local = number.replace(/^55(\d\d)(\d{4,5})(\d{4})$/, '55 $1 $2-$3');
  return country === 'BR' && local !== number ? local : `+${number}`;
}

function writeCents(cents: number, { language }: TenantRow): string {
  return cents ? (cents / 100).toFixed(2).replace('.', language === 'en' ? '.' : ',') : '';
}

const writeTags = (names: string[]) =>
  names.join(names.some((name) => /[,;|]/.test(name)) ? '\n' : ', ');

/** A user's name, or their email where the name would not tell the import who it is. */
async function walletNames(db: Reader, tenantId: number): Promise<Map<number, string>> {
  const users = await db.all<{ id: number; name: string; email: string }>(
    sql`select id, name, email from users where tenant_id = ${tenantId} and deleted_at is null`,
  );
  const keys = users.map(({ name }) => foldLine(name));
  const isShared = (name: string) =>
    keys.indexOf(foldLine(name)) !== keys.lastIndexOf(foldLine(name));
  return new Map(users.map(({ id, name, email }) => [id, isShared(name) ? email : name]));
}

/** The ids are read once, since a filter may cost a scan each time that it is asked. */
const idsOf = async (db: Reader, where: Sql) =>
  (
    await db.all<{ id: number }>(
      sql`select c.id from contacts c where ${where} order by c.sort_name, c.id`,
    )
  ).map(({ id }) => id);

/** The header, and then the contacts by name. */
export async function* exportPages(
  db: Reader,
  viewer: Rights,
  filter: ContactFilter,
): AsyncGenerator<string[][]> {
  const tenant = await tenantOf(db, viewer.tenantId);
  const where = contactsWhere(viewer, filter);
  const wallets = await walletNames(db, tenant.id);
  const lanes = (await listLanes(db, viewer)).filter(({ can }) => can.move);
  const extras = await db.table(extraNames, tenant.id).orderBy('key');

  type Column = [Field, (contact: ContactDetails) => string | null | undefined];
  const columns: Column[] = [
    ['name', ({ name }) => name],
    ['number', ({ number }) => number && writePhone(number, tenant)],
    ['email', ({ email }) => email],
    ['document', ({ document }) => document && formatDocument(document)],
    ['description', ({ description }) => description],
    ['deal', ({ dealCents }) => writeCents(dealCents, tenant)],
    ['tags', ({ tags }) => writeTags(tags.map(({ name }) => name))],
    ['wallet', (contact) => wallets.get(contact.wallets[0]?.id ?? 0)],
    [
      'lane',
      ({ cards }) => lanes.find(({ id }) => cards.some(({ laneId }) => laneId === id))?.name,
    ],
    ...contactFlags.map((flag): Column => [
      flag,
      (contact) => (contact[flag] ? YES[tenant.language] : ''),
    ]),
  ];
  if (await db.first(sql`select 1 from contacts c where ${where} and c.number is null limit 1`))
    columns.push(['id', ({ id, number }) => (number ? '' : String(id))]);

  yield [
    [
      ...columns.map(([field]) => TITLES[field][tenant.language]),
      ...extras.map(({ name }) => extraTitle(name)),
    ],
  ];
  const ids = await idsOf(db, where);
  for (const some of inLots(ids, CONTACTS_PER_READ)) {
    const rows = await detailsOf(db, tenant.id, some);
    yield rows.map((row) => {
      const contact = presentDetails(viewer, row);
      const own = new Map(contact.extraInfo.map(({ name, value }) => [foldLine(name), value]));
      return [
        ...columns.map(([, cell]) => cell(contact) ?? ''),
        ...extras.map(({ key }) => own.get(key) ?? ''),
      ];
    });
  }
}
