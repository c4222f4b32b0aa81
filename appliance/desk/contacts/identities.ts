import { anyOf, sql, type Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Identity } from '../../providers/messaging/port.ts';
import { phoneKey } from './phones.ts';
import type { ContactRow } from './tables.ts';

export const digitsOf = (address: string) => /^\d*/.exec(address)?.[0] ?? '';

export const keyedIdentity = ({ kind, address }: Identity) => ({
  kind,
  key: kind === 'phone' ? phoneKey(digitsOf(address)) : address,
});

/** A condition on `contact_identities`. */
export const isAnyOf = (identities: readonly Identity[]): Sql =>
  anyOf(
    ...identities.map(keyedIdentity).map(({ kind, key }) => sql`(kind = ${kind} and key = ${key})`),
  );

/** The identities of the contact `c` as one column. */
export const IDENTITY_LINES = sql`(
  select string_agg(i.kind || ' ' || i.key, cast(${'\n'} as text))
  from contact_identities i where i.tenant_id = c.tenant_id and i.contact_id = c.id)`;

export const hasAll = (lines: string | null, identities: readonly Identity[]) =>
  identities
    .map(keyedIdentity)
    .every(({ kind, key }) => lines?.split('\n').includes(`${kind} ${key}`));

/** A new customer's first messages often arrive together, and must make one contact. */
export async function lockIdentities(
  tx: Tx,
  tenantId: number,
  identities: readonly Identity[],
): Promise<void> {
  const names = identities
    .map(keyedIdentity)
    .map(({ kind, key }) => `identity ${tenantId} ${kind} ${key}`);
  await tx.lockNames(names.sort());
}

/** Only a phone is ever shown as one; other ids are opaque. */
export function numberAmong(identities: readonly Identity[]): string | null {
  const phone = identities.find(({ kind }) => kind === 'phone');
  return phone ? digitsOf(phone.address) : null;
}

const NAMELESS = '…';

/** For someone whose name the service has not given yet. */
export const standInName = (number: string | null) => (number ? `+${number}` : NAMELESS);

export const hasStandInName = ({ name }: Pick<ContactRow, 'name'>) =>
  name === NAMELESS || /^\+\d+$/.test(name);
