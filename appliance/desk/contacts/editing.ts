import { foldLine } from '../../contract/folding.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import type { ContactChanges, ExtraField, NewContact } from '../../contract/contacts.ts';
import { parseDocument } from '../../contract/documents.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Rights } from '../../platform/actor.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { leaveAllBoards } from '../crm/cards.ts';
import { setTags } from '../tags/actions.ts';
import { addContact, changeContact, lockContact, unlessErased } from './actions.ts';
import { extraColumns, extraFieldsOf, rememberNames, withFields } from './extra-fields.ts';
import { flagColumns } from './flags.ts';
import { nameWithoutNumber, withNumberBack } from './hidden-numbers.ts';
import { keyedIdentity, lockIdentities } from './identities.ts';
import { parseTypedPhone, phoneKey } from './phones.ts';
import { contactIdentities, conversations, type ContactRow } from './tables.ts';
import { setWallet } from './wallets.ts';

async function readNumber(
  tx: Tx,
  tenantId: number,
  typed: string | null | undefined,
): Promise<string | null> {
  return typed ? parseTypedPhone(typed, (await tenantOf(tx, tenantId)).country) : null;
}

async function claimNumber(tx: Tx, { id, tenant_id, number }: ContactRow): Promise<void> {
  if (number) await lockIdentities(tx, tenant_id, [{ kind: 'phone', address: number }]);
  await tx.table(contactIdentities, tenant_id).where({ contact_id: id, kind: 'phone' }).delete();
  if (
    number &&
    !(await tx.insertIfNew(contactIdentities, {
      tenant_id,
      contact_id: id,
      kind: 'phone',
      key: phoneKey(number),
    }))
  ) {
    throw new Refusal('ERR_DUPLICATED_CONTACT', { field: 'number' });
  }
}

/** Replies would still go to the old number, while the screen showed the new one. */
async function requireNumberUnused(tx: Tx, { id, tenant_id, number }: ContactRow): Promise<void> {
  const addresses = await tx
    .table(conversations, tenant_id)
    .where({ contact_id: id })
    .pluck('address');
  if (
    number &&
    addresses.some((address) => keyedIdentity({ kind: 'phone', address }).key === phoneKey(number))
  ) {
    throw new Refusal('ERR_NUMBER_IN_CONVERSATION', { field: 'number' });
  }
}

function readDocument(typed: string | null | undefined): string | null | undefined {
  if (!typed) return typed;
  const document = parseDocument(typed);
  if (!document) throw new Refusal('ERR_INVALID_DOCUMENT', { field: 'document' });
  return document.value;
}

async function readExtraInfo(tx: Tx, tenantId: number, given: ExtraField[]) {
  const keys = given.map(({ name }) => foldLine(name));
  const repeat = keys.findIndex((key, index) => keys.indexOf(key) < index);
  if (repeat >= 0)
    throw new Refusal('ERR_EXTRA_FIELD_REPEATED', { field: `extraInfo.${repeat}.name` });
  const fields = withFields([], given);
  await rememberNames(
    tx,
    tenantId,
    fields.map(({ name }) => name),
  );
  return extraColumns(fields);
}

/** Changes the fields that are given, on anyone's behalf. */
export async function editContact(
  tx: Tx,
  tenantId: number,
  id: number,
  changes: ContactChanges,
): Promise<ContactRow> {
  const before = unlessErased(await lockContact(tx, tenantId, id));
  const { tagIds, walletId, extraInfo } = changes;
  const number =
    changes.number === undefined ? before.number : await readNumber(tx, tenantId, changes.number);
  if (phoneKey(number ?? '') !== phoneKey(before.number ?? ''))
    await requireNumberUnused(tx, before);
  if (tagIds) await setTags(tx, before, tagIds);
  if (walletId !== undefined && walletId !== before.wallet_user_id)
    await setWallet(tx, tenantId, id, walletId);
  if (changes.disableKanban) await leaveAllBoards(tx, before);
  const contact = await changeContact(tx, id, {
    name: changes.name,
    number,
    email: changes.email,
    document: readDocument(changes.document),
    description: changes.description,
    deal_cents: changes.dealCents,
    ...flagColumns(changes),
    ...(extraInfo && (await readExtraInfo(tx, tenantId, extraInfo))),
  });
  if (number !== before.number) await claimNumber(tx, contact);
  return contact;
}

export async function createContact(
  tx: Tx,
  tenantId: number,
  input: NewContact,
): Promise<ContactRow> {
  const blank = { name: input.name, number: null, email: null, is_group: false };
  return editContact(tx, tenantId, (await addContact(tx, tenantId, blank)).id, input);
}

/** What is left of a user's changes to `before`, or to a new contact, once their rights are weighed. */
export function allowedChanges<Changes extends ContactChanges>(
  actor: Rights,
  changes: Changes,
  before?: ContactRow,
): Changes {
  const { walletId = before?.wallet_user_id ?? null } = changes;
  if (walletId !== (before?.wallet_user_id ?? null) && !actor.permissions.has('wallets.manage'))
    throw new Refusal('ERR_NO_PERMISSION', { field: 'walletId' });
  if (!before || actor.permissions.has('contacts.numbers')) return changes;
  if (changes.number) throw new Refusal('ERR_NO_PERMISSION', { field: 'number' });
  // A form sends back what it was shown, and what was hidden from it must survive that.
  const name = changes.name === nameWithoutNumber(before) ? undefined : changes.name;
  const fields = new Map(extraFieldsOf(before).map((field) => [foldLine(field.name), field.value]));
  // A field that was renamed has only its place to be known by.
  const extraInfo = changes.extraInfo?.map((field, at) => {
    const original = fields.get(foldLine(field.name)) ?? [...fields.values()][at] ?? '';
    return { ...field, value: withNumberBack(field.value, original, before) };
  });
  const description =
    changes.description && withNumberBack(changes.description, before.description, before);
  return { ...changes, name, description, extraInfo, number: undefined };
}
