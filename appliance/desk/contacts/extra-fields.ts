import { contactLimits, type ExtraField } from '../../contract/contacts.ts';
import { foldLine } from '../../contract/folding.ts';
import { DAY } from '../../platform/clock.ts';
import type { Database } from '../../platform/db/database.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { sweep } from '../../platform/jobs/job.ts';
import { extraNames, type ContactRow } from './tables.ts';

const NAMES_LISTED = 200;

export const extraFieldsOf = ({ extra_info }: Pick<ContactRow, 'extra_info'>): ExtraField[] =>
  fromJson(extra_info) ?? [];

/** Each of `given` replaces its namesake or goes last, and one without a value removes it. What passes a limit is cut. */
export function withFields(fields: readonly ExtraField[], given: readonly ExtraField[]) {
  const limit = contactLimits.extraFields;
  const byKey = new Map(fields.map((field) => [foldLine(field.name), field]));
  for (const field of given) {
    const name = field.name.replace(/\s+/g, ' ').trim().slice(0, limit.name).toWellFormed();
    const value = field.value.replaceAll('\0', '').trim().slice(0, limit.value).toWellFormed();
    const key = foldLine(name);
    if (key && value) byKey.set(key, { name: byKey.get(key)?.name ?? name, value });
    else byKey.delete(key);
  }
  return [...byKey.values()].slice(0, limit.count);
}

export const extraColumns = (fields: ExtraField[]) =>
  fields.length === 0
    ? { extra_info: null, extra_terms: null }
    : {
        extra_info: toJson(fields),
        extra_terms: `\n${fields.map(({ name, value }) => `${foldLine(name)}\t${foldLine(value)}\n`).join('')}`,
      };

/** A condition on `contacts c`. Without a value, any will do. */
export function hasExtraField(name: string, value?: string) {
  const line = `\n${foldLine(name)}\t${value ? `${foldLine(value)}\n` : ''}`;
  return sql`c.extra_terms like ${`%${line.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

export async function rememberNames(tx: Tx, tenantId: number, names: readonly string[]) {
  // In one order, so that two transactions cannot wait for each other.
  for (const name of names.toSorted((a, b) => foldLine(a).localeCompare(foldLine(b))))
    await tx.insertIfNew(extraNames, { tenant_id: tenantId, key: foldLine(name), name });
}

export const listExtraNames = (db: Reader, tenantId: number): Promise<string[]> =>
  db.table(extraNames, tenantId).orderBy('key').limit(NAMES_LISTED).pluck('name');

/** A name that was mistyped once should not be offered for ever. */
export const unusedNamesSweep = (db: Database) =>
  sweep('contacts.unused-names', DAY, async (signal) => {
    for (const { tenant_id, key } of await db.acrossTenants(extraNames)) {
      if (signal.aborted) return;
      const holders = sql`select 1 from contacts c where c.tenant_id = ${tenant_id} and ${hasExtraField(key)}`;
      if (await db.first(sql`${holders} limit 1`)) continue;
      await db.write((tx) =>
        tx.run(
          sql`delete from extra_names where tenant_id = ${tenant_id} and key = ${key} and not exists (${holders})`,
        ),
      );
    }
  });
