import { audit, type Author } from '../../accounts/audit/audit.ts';
import { requirePlan } from '../../accounts/plans/gate.ts';
import { campaignLimits, type CampaignStatus } from '../../contract/campaigns.ts';
import { Refusal } from '../../contract/errors.ts';
import { announceList } from '../../desk/lists.ts';
import { SECOND } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import { OUTREACH_SIGNAL } from '../budget/budget.ts';
import { channelToSendBy, sameTemplateOn } from '../budget/outreach.ts';
import { fileRowsOf } from './queries.ts';
import { campaigns, type CampaignRow } from './tables.ts';

type Missing = 'ERR_NO_CAMPAIGN_FOUND' | 'ERROR_CAMPAIGN_NOT_EXISTS';

/** Starting or stopping a campaign that is gone has a code of its own. */
const MISSING_TO_MOVE: Missing = 'ERROR_CAMPAIGN_NOT_EXISTS';

async function lockCampaign(
  tx: Tx,
  tenantId: number,
  id: number,
  missing: Missing = 'ERR_NO_CAMPAIGN_FOUND',
): Promise<CampaignRow> {
  const campaign = await tx.lock(campaigns, sql`tenant_id = ${tenantId} and id = ${id}`);
  if (!campaign) throw new Refusal(missing);
  announceList(tx, tenantId, 'campaigns');
  tx.signal(OUTREACH_SIGNAL);
  return campaign;
}

export async function lockEditable(
  tx: Tx,
  tenantId: number,
  id: number,
  missing?: Missing,
): Promise<CampaignRow> {
  const campaign = await lockCampaign(tx, tenantId, id, missing);
  if (campaign.status !== 'pending' && campaign.status !== 'cancelled')
    throw new Refusal('ERR_NO_UPDATE_CAMPAIGN_NOT_IN_CANCELED_PENDING');
  return campaign;
}

function ifIn(campaign: CampaignRow, ...statuses: CampaignStatus[]): CampaignRow {
  if (!statuses.includes(campaign.status))
    throw new Refusal('ERR_CAMPAIGN_STATUS', undefined, `it is ${campaign.status}`);
  return campaign;
}

const lockIn = async (tx: Tx, { tenantId }: Author, id: number, ...statuses: CampaignStatus[]) =>
  ifIn(await lockCampaign(tx, tenantId, id, MISSING_TO_MOVE), ...statuses);

/** Meta may pause or withdraw a template at any time, and its owner may change its variables. */
export async function hasLostTemplate(db: Reader, campaign: CampaignRow): Promise<boolean> {
  const { template } = fromJson(campaign.content);
  const channel = { id: campaign.channel_id, tenant_id: campaign.tenant_id };
  return template !== undefined && !(await sameTemplateOn(db, channel, template));
}

async function requireSendable(tx: Tx, campaign: CampaignRow): Promise<void> {
  await requirePlan(tx, campaign.tenant_id, 'campaigns');
  await channelToSendBy(tx, campaign.tenant_id, campaign.channel_id);
  if (await hasLostTemplate(tx, campaign)) throw new Refusal('ERR_TEMPLATE_UNUSABLE');
}

async function move(
  tx: Tx,
  author: Author,
  campaign: CampaignRow,
  action: 'scheduled' | 'paused' | 'resumed' | 'cancelled',
  changes: Partial<CampaignRow>,
): Promise<void> {
  await tx.update(campaigns, campaign, { pause: null, ...changes });
  await audit(tx, author, `campaign.${action}`, campaign.id, { name: campaign.name });
}

export async function scheduleCampaign(tx: Tx, author: Author, id: number, startAt?: string) {
  const campaign = await lockEditable(tx, author.tenantId, id, MISSING_TO_MOVE);
  await requireSendable(tx, campaign);
  const waiting = sql`select 1 from campaign_recipients where campaign_id = ${id} and status = 'pending' limit 1`;
  if (!(await tx.first(waiting))) throw new Refusal('ERR_CAMPAIGN_CONTACTS_NOT_EXISTS');
  const soonest = tx.now + campaignLimits.leadSeconds * SECOND;
  const start_at =
    startAt === 'soonest' ? soonest : startAt ? Date.parse(startAt) : campaign.start_at;
  if (start_at < soonest) throw new Refusal('ERR_CAMPAIGN_DATE', { field: 'startAt' });
  await move(tx, author, campaign, 'scheduled', { status: 'scheduled', start_at });
}

export async function pauseCampaign(tx: Tx, author: Author, id: number): Promise<void> {
  const campaign = await lockIn(tx, author, id, 'processing', 'paused');
  await move(tx, author, campaign, 'paused', { status: 'paused' });
}

export async function resumeCampaign(tx: Tx, author: Author, id: number): Promise<void> {
  const campaign = await lockIn(tx, author, id, 'paused', 'processing');
  await requireSendable(tx, campaign);
  await move(tx, author, campaign, 'resumed', { status: 'processing' });
}

export async function cancelCampaign(tx: Tx, author: Author, id: number): Promise<void> {
  const campaign = await lockIn(tx, author, id, 'scheduled', 'processing', 'paused', 'cancelled');
  await move(tx, author, campaign, 'cancelled', { status: 'cancelled' });
}

export async function deleteCampaign(tx: Tx, author: Author, id: number): Promise<void> {
  const campaign = await lockCampaign(tx, author.tenantId, id);
  const { name } = ifIn(campaign, 'pending', 'cancelled', 'finished');
  discardAfterCommit(
    tx,
    (await fileRowsOf(tx, id)).map(({ file_key }) => file_key),
  );
  await tx.run(sql`delete from campaigns where id = ${id}`);
  await audit(tx, author, 'campaign.deleted', id, { name });
}
