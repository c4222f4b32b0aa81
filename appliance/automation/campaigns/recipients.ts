import { campaignLimits, type RecipientFilter } from '../../contract/campaigns.ts';
import { Refusal } from '../../contract/errors.ts';
import { contactsMatching } from '../../desk/contacts/search.ts';
import type { ContactRow } from '../../desk/contacts/tables.ts';
import type { Rights } from '../../platform/actor.ts';
import { iso } from '../../platform/clock.ts';
import type { Database } from '../../platform/db/database.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { inCommits } from '../budget/audience.ts';
import { lockEditable } from './lifecycle.ts';
import { recipients, type CampaignRow, type RecipientRow } from './tables.ts';

const ROWS_PER_COMMIT = 1000;

export type RecipientView = RecipientRow & Pick<ContactRow, 'name' | 'number'>;

export const contactOf = ({ contact_id, name, number }: RecipientView) => ({
  id: contact_id,
  name,
  number,
});

async function addLot(tx: Tx, { id, tenant_id }: CampaignRow, contactIds: readonly number[]) {
  await lockEditable(tx, tenant_id, id);
  const found = await tx.all<Pick<ContactRow, 'id' | 'is_campaign_disabled'>>(sql`
    select id, is_campaign_disabled from contacts c where ${isIn(sql`id`, contactIds)}
      and not exists (select 1 from campaign_recipients where contact_id = c.id and campaign_id = ${id})
    order by sort_name, id`);
  const willing = found.filter((contact) => !contact.is_campaign_disabled);
  await tx.insertAll(
    recipients,
    willing.map((contact) => ({ tenant_id, campaign_id: id, contact_id: contact.id })),
  );
  return { added: willing.length, optedOut: found.length - willing.length };
}

export async function addRecipients(db: Database, campaign: CampaignRow, ids: readonly number[]) {
  const listed = await db
    .table(recipients, campaign.tenant_id)
    .where({ campaign_id: campaign.id })
    .pluck('contact_id');
  if (new Set([...listed, ...ids]).size > campaignLimits.recipients)
    throw new Refusal('ERR_CAMPAIGN_CONTACTS', { limit: campaignLimits.recipients });
  const tally = { added: 0, optedOut: 0 };
  for (const lot of inCommits(ids)) {
    const { added, optedOut } = await db.write((tx) => addLot(tx, campaign, lot));
    tally.added += added;
    tally.optedOut += optedOut;
  }
  return tally;
}

/** A copy of one that stopped midway takes up where it stopped, and so reaches nobody twice. */
export async function copyRecipients(db: Database, from: CampaignRow, to: CampaignRow) {
  const rows = await db.all<{ contact_id: number }>(sql`
    select contact_id from campaign_recipients where campaign_id = ${from.id}
      and ${from.status === 'finished' ? sql`true` : sql`status in ('pending', 'skipped')`} order by id`);
  await addRecipients(
    db,
    to,
    rows.map(({ contact_id }) => contact_id),
  );
}

export async function removeRecipient(tx: Tx, tenantId: number, id: number, contactId: number) {
  await lockEditable(tx, tenantId, id);
  const removed = await tx.run(sql`
    delete from campaign_recipients where contact_id = ${contactId} and campaign_id = ${id} and status = 'pending'`);
  if (!removed) throw new Refusal('ERR_NO_CAMPAIGN_CONTACTS_NOT_FOUND');
}

export async function removeWaiting(db: Database, tenantId: number, id: number): Promise<void> {
  const removeSome = async (tx: Tx) => {
    await lockEditable(tx, tenantId, id);
    return tx.run(sql`
      delete from campaign_recipients where id in (
        select id from campaign_recipients where campaign_id = ${id} and status = 'pending' limit ${ROWS_PER_COMMIT})`);
  };
  while ((await db.write(removeSome)) === ROWS_PER_COMMIT);
}

export async function listRecipients(
  db: Reader,
  viewer: Rights,
  campaign: CampaignRow,
  { status, searchParam, pageNumber }: RecipientFilter,
) {
  const size = campaignLimits.perPage;
  const matching = contactsMatching(viewer, searchParam);
  const where = allOf(
    sql`r.campaign_id = ${campaign.id}`,
    status && sql`r.status = ${status}`,
    matching && sql`r.contact_id in (${matching})`,
  );
  const rows = await db.all<RecipientView>(sql`
    select r.*, c.name, c.number from campaign_recipients r join contacts c on c.id = r.contact_id
    where ${where} order by r.id limit ${size + 1} offset ${(pageNumber - 1) * size}`);
  return {
    hasMore: rows.length > size,
    recipients: rows.slice(0, size).map((row) => ({
      id: row.id,
      contact: contactOf(row),
      status: row.status,
      problem: fromJson(row.problem),
      variant: row.handled_at === null ? null : row.variant,
      handledAt: iso(row.handled_at),
    })),
  };
}
