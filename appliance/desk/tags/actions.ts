import { changeAccess } from '../../accounts/access/changes.ts';
import { audit, type Author } from '../../accounts/audit/audit.ts';
import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import type { NewTag, TagChanges } from '../../contract/tags.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { unlessTaken, type Tx } from '../../platform/db/transaction.ts';
import { changeContact, lockContact } from '../contacts/actions.ts';
import { contacts, type ContactRow } from '../contacts/tables.ts';
import { announceList } from '../lists.ts';
import { contactTags, tags, type TagRow } from './tables.ts';

async function lockTag(
  tx: Tx,
  tenantId: number,
  id: number,
  mode: 'change' | 'share',
): Promise<TagRow> {
  const tag = await tx.lock(tags, sql`tenant_id = ${tenantId} and id = ${id}`, mode);
  if (!tag) throw new Refusal('ERR_NO_TAG_FOUND');
  return tag;
}

const columnsOf = ({ name, color, isActive }: TagChanges) => ({
  name: name?.replace(/\s+/g, ' '),
  color,
  is_active: isActive,
});

const nameTaken = () => new Refusal('ERR_TAG_NAME_EXISTS', { field: 'name' });

export async function createTag(tx: Tx, author: Author, input: NewTag): Promise<TagRow> {
  const tag = await unlessTaken(
    tx.insert(tags, { ...columnsOf(input), tenant_id: author.tenantId }),
    nameTaken,
  );
  await audit(tx, author, 'tag.created', tag.id, { name: tag.name });
  announceList(tx, author.tenantId, 'tags');
  return tag;
}

export async function updateTag(
  tx: Tx,
  author: Author,
  id: number,
  changes: TagChanges,
): Promise<TagRow> {
  await changeAccess(tx, author.tenantId);
  const tag = await lockTag(tx, author.tenantId, id, 'change');
  await audit(tx, author, 'tag.changed', id, changes);
  return unlessTaken(tx.update(tags, tag, columnsOf(changes)), nameTaken);
}

export async function deleteTag(tx: Tx, author: Author, id: number): Promise<void> {
  const { name } = await lockTag(tx, author.tenantId, id, 'change');
  if (await tx.table(contactTags, author.tenantId).where({ tag_id: id }).first())
    throw new Refusal('ERR_TAG_CONTACTS_EXISTS');
  await tx.table(tags, author.tenantId).where({ id }).delete();
  await audit(tx, author, 'tag.deleted', id, { name });
  announceList(tx, author.tenantId, 'tags');
}

export async function setTags(
  tx: Tx,
  { id, tenant_id }: ContactRow,
  tagIds: readonly number[],
): Promise<void> {
  await tx.lock(contacts, sql`id = ${id}`);
  const before = await tx.table(contactTags, tenant_id).where({ contact_id: id }).pluck('tag_id');
  for (const tagId of new Set(tagIds.filter((each) => !before.includes(each)))) {
    const tag = await lockTag(tx, tenant_id, tagId, 'share');
    if (!tag.is_active) throw new Refusal('ERR_TAG_INACTIVE', { field: 'tagIds', name: tag.name });
    await tx.insertAll(contactTags, [{ tenant_id, contact_id: id, tag_id: tagId }]);
  }
  await tx
    .table(contactTags, tenant_id)
    .where({ contact_id: id })
    .whereNotIn('tag_id', tagIds)
    .delete();
  await changeContact(tx, id, {});
}

/** For automatic work, which goes on regardless: false if the tag is gone or inactive, or the contact has too many. */
export async function addTag(
  tx: Tx,
  tenantId: number,
  contactId: number,
  tagId: number,
): Promise<boolean> {
  await lockContact(tx, tenantId, contactId);
  const own = await tx
    .table(contactTags, tenantId)
    .where({ contact_id: contactId })
    .pluck('tag_id');
  if (own.includes(tagId)) return true;
  const tag = await tx.lock(tags, sql`tenant_id = ${tenantId} and id = ${tagId}`, 'share');
  if (!tag?.is_active || own.length >= limits.tagsPerContact) return false;
  await tx.insertAll(contactTags, [{ tenant_id: tenantId, contact_id: contactId, tag_id: tagId }]);
  await changeContact(tx, contactId, {});
  return true;
}

/** For locked contacts. Gives how many have the tag afterwards, since one may have too many already. */
export async function tagAll(tx: Tx, tenantId: number, contactIds: number[], tagId: number) {
  const tag = await lockTag(tx, tenantId, tagId, 'share');
  if (!tag.is_active) throw new Refusal('ERR_TAG_INACTIVE', { field: 'tagId', name: tag.name });
  await tx.run(sql`
    insert into contact_tags (tenant_id, contact_id, tag_id)
    select c.tenant_id, c.id, cast(${tagId} as bigint) from contacts c
    where ${isIn(sql`c.id`, contactIds)} and (select count(*) from contact_tags where contact_id = c.id) < ${limits.tagsPerContact}
    on conflict do nothing`);
  return tx.count(
    sql`select count(*) as count from contact_tags where ${isIn(sql`contact_id`, contactIds)} and tag_id = ${tagId}`,
  );
}

export async function untagAll(tx: Tx, tenantId: number, contactIds: number[], tagId: number) {
  await lockTag(tx, tenantId, tagId, 'share');
  await tx
    .table(contactTags, tenantId)
    .where({ tag_id: tagId })
    .whereIn('contact_id', contactIds)
    .delete();
  return contactIds.length;
}
