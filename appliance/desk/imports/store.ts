import type { ImportOptions } from '../../contract/imports.ts';
import { allOf, isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { announceLiveTickets, named } from '../contacts/actions.ts';
import {
  extraColumns,
  extraFieldsOf,
  rememberNames,
  withFields,
} from '../contacts/extra-fields.ts';
import { FLAG_COLUMNS } from '../contacts/flags.ts';
import { hasStandInName, lockIdentities } from '../contacts/identities.ts';
import { phoneKey } from '../contacts/phones.ts';
import { indexContacts } from '../contacts/search.ts';
import { contactIdentities, contacts, type ContactRow } from '../contacts/tables.ts';
import type { Entry } from './entries.ts';
import { linkAll } from './links.ts';

/** Every column that a file can set, since rows that are inserted together must have the same ones. */
const BLANK = {
  email: null,
  document: null,
  description: '',
  deal_cents: 0,
  ...Object.fromEntries(Object.values(FLAG_COLUMNS).map((flag) => [flag, false])),
};

export const keyOf = ({ number, id }: Entry) => (number ? phoneKey(number) : `#${id}`);

/** The locked contacts that the entries are about, under `keyOf`. */
async function lockKnown(
  tx: Tx,
  tenantId: number,
  entries: Entry[],
): Promise<Map<string, ContactRow>> {
  const numbers = entries.flatMap(({ number }) => number ?? []);
  await lockIdentities(
    tx,
    tenantId,
    numbers.map((address) => ({ kind: 'phone', address })),
  );
  const owners = await tx.all<{ key: string; contact_id: number }>(sql`
    select key, contact_id from contact_identities
    where tenant_id = ${tenantId} and kind = 'phone' and ${isIn(sql`key`, numbers.map(phoneKey))}`);
  const ids = [
    ...owners.map(({ contact_id }) => contact_id),
    ...entries.flatMap(({ id }) => id ?? []),
  ];
  const rows = await tx.lockAll(contacts, allOf(isIn(sql`id`, ids), sql`erased_at is null`));
  const byId = new Map(
    rows.filter((row) => row.tenant_id === tenantId).map((row) => [row.id, row]),
  );
  const known = new Map<string, ContactRow>();
  for (const row of byId.values()) if (row.number === null) known.set(`#${row.id}`, row);
  for (const { key, contact_id } of owners) {
    const row = byId.get(contact_id);
    if (row) known.set(key, row);
  }
  return known;
}

async function addAll(tx: Tx, tenantId: number, entries: Entry[]) {
  const added = await tx.insertNumbered(
    contacts,
    entries.map(({ number, columns, extras }) => ({
      ...BLANK,
      ...columns,
      ...named(columns.name),
      ...extraColumns(withFields([], extras)),
      number,
      tenant_id: tenantId,
      created_at: tx.now,
    })),
  );
  await indexContacts(tx, added);
  await tx.insertAll(
    contactIdentities,
    added.map(({ id, number }) => ({
      tenant_id: tenantId,
      contact_id: id,
      kind: 'phone',
      key: phoneKey(number ?? ''),
    })),
  );
  return added;
}

function changesTo(
  contact: ContactRow,
  { columns, extras }: Entry,
  overwrite: boolean,
): Partial<ContactRow> {
  const own = extraFieldsOf(contact);
  const wanted = {
    ...columns,
    ...extraColumns(withFields(own, overwrite ? extras : [...extras, ...own])),
    // Someone who opted out must not be signed up again by an old list.
    is_campaign_disabled: contact.is_campaign_disabled || (columns.is_campaign_disabled ?? false),
  };
  const changes: Partial<ContactRow> = Object.fromEntries(
    Object.entries(wanted).filter(([name, value]) => {
      const present = contact[name as keyof ContactRow];
      const isBlank = name === 'name' ? hasStandInName(contact) : !present;
      return value !== present && (overwrite || isBlank || name.startsWith('extra_'));
    }),
  );
  return changes.name ? { ...changes, ...named(changes.name) } : changes;
}

export interface Stored {
  created: number;
  updated: number;
  /** Entries that name, by its id, a contact that is not there. */
  unknown: Entry[];
}

/** Adds or updates a few hundred contacts, in a fixed number of statements for those that are new. */
export async function storeEntries(
  tx: Tx,
  tenantId: number,
  entries: Entry[],
  options: ImportOptions,
): Promise<Stored> {
  const known = await lockKnown(tx, tenantId, entries);
  const fresh = new Map<string, Entry>();
  for (const entry of entries)
    if (entry.number && !known.has(keyOf(entry)) && !fresh.has(keyOf(entry)))
      fresh.set(keyOf(entry), entry);
  const added = new Map(
    (await addAll(tx, tenantId, [...fresh.values()])).map((row) => [
      phoneKey(row.number ?? ''),
      row.id,
    ]),
  );

  const ids = new Map<Entry, number>();
  const changed = new Set<Entry>();
  const latest = new Map<number, ContactRow>();
  for (const entry of entries) {
    const key = keyOf(entry);
    const id = known.get(key)?.id ?? added.get(key);
    if (!id) continue;
    ids.set(entry, id);
    if (fresh.get(key) === entry) continue;
    // A number that the file repeats is an update of its first row.
    const contact = latest.get(id) ?? known.get(key) ?? (await tx.update(contacts, { id }, {}));
    const changes = changesTo(contact, entry, options.overwrite);
    if (Object.keys(changes).length === 0) continue;
    latest.set(id, await tx.update(contacts, contact, changes));
    changed.add(entry);
  }
  await indexContacts(tx, [...latest.values()]);
  await rememberNames(tx, tenantId, [
    ...new Set([...ids.keys()].flatMap(({ extras }) => extras.map(({ name }) => name))),
  ]);
  for (const entry of await linkAll(tx, tenantId, ids, options))
    if (fresh.get(keyOf(entry)) !== entry) changed.add(entry);
  await announceLiveTickets(
    tx,
    tenantId,
    [...changed].flatMap((entry) => ids.get(entry) ?? []),
  );
  return {
    created: fresh.size,
    updated: changed.size,
    unknown: entries.filter((entry) => !ids.has(entry)),
  };
}
