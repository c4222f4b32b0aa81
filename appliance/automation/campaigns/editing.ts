import { foldLine } from '../../contract/folding.ts';
import { audit, type Author } from '../../accounts/audit/audit.ts';
import { requirePlan } from '../../accounts/plans/gate.ts';
import {
  campaignLimits,
  type CampaignContent,
  type CampaignDraft,
} from '../../contract/campaigns.ts';
import { Refusal } from '../../contract/errors.ts';
import { capabilitiesOf } from '../../desk/channels/capabilities.ts';
import type { ChannelRow } from '../../desk/channels/tables.ts';
import type { Desk, Providers } from '../../desk/desk.ts';
import { announceList } from '../../desk/lists.ts';
import { requirePictures } from '../../desk/messages/cards.ts';
import { requireSizes } from '../../desk/messages/compose.ts';
import { MINUTE } from '../../platform/clock.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { attachmentColumns, fileOf, requireContent } from '../../platform/files/attachment.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { channelToSendBy, chooseTemplate, copiesOf } from '../budget/outreach.ts';
import { lockEditable } from './lifecycle.ts';
import { fileRowsOf, findCampaign } from './queries.ts';
import { copyRecipients } from './recipients.ts';
import { campaignFiles, campaigns, type CampaignFileRow, type CampaignRow } from './tables.ts';

const needs = (field: string, cause: string) => new Refusal('ERR_INVALID_INPUT', { field }, cause);

/** The files that a draft names, in its order. */
function arrange(
  { fileOrder }: CampaignDraft,
  saved: readonly CampaignFileRow[],
  uploads: readonly StoredFile[],
): StoredFile[] {
  const unused = [...uploads];
  const files = (fileOrder ?? uploads.map(() => null)).map((id) => {
    const row = saved.find((each) => each.id === id);
    const file = id === null ? unused.shift() : row && fileOf(row);
    if (!file) throw needs('fileOrder', 'it names a file that is not there');
    return file;
  });
  if (unused.length > 0 || new Set(files.map(({ key }) => key)).size < files.length)
    throw needs('fileOrder', 'it must name each file once');
  const { total } = campaignLimits.uploads;
  if (files.reduce((sum, { size }) => sum + size, 0) > total)
    throw new Refusal('ERR_FILE_TOO_LARGE', { limit: total });
  return files;
}

async function contentOf(
  tx: Tx,
  channel: ChannelRow,
  { type, messages, buttons, cards, template }: CampaignDraft,
  files: readonly StoredFile[],
): Promise<CampaignContent> {
  if (type === 'template') {
    if (!template) throw needs('template', 'choose a template');
    if (files.length > 1) throw needs('files', 'a template takes one file at most');
    return { type, messages: [], template: await chooseTemplate(tx, channel, template, files[0]) };
  }
  requireContent(messages[0] ?? '', type === 'text' && files.length > 0, 'messages.0');
  const folded = messages.map(foldLine);
  const repeat = folded.findIndex((text, index) => folded.indexOf(text) < index);
  if (repeat >= 0)
    throw new Refusal('ERR_CAMPAIGN_MESSAGES_EQUAL', { field: `messages.${repeat}` });
  if (type === 'text') return { type, messages };
  if (type === 'buttons') {
    if (!buttons) throw needs('buttons', 'give the buttons');
    return { type, messages, buttons };
  }
  if (!cards) throw needs('cards', 'give the cards');
  requirePictures(cards, files);
  return { type, messages, cards };
}

function startOf(tx: Tx, { startAt }: CampaignDraft): number {
  const instant = Date.parse(startAt);
  // A form gives whole minutes, and the present one is not yet the past.
  if (instant <= tx.now - MINUTE)
    throw new Refusal('ERROR_CAMPAIGN_DATE_NOT_VALID', { field: 'startAt' });
  return instant;
}

async function columnsOf(
  tx: Tx,
  providers: Providers,
  tenantId: number,
  draft: CampaignDraft,
  files: readonly StoredFile[],
) {
  await requirePlan(tx, tenantId, 'campaigns');
  const channel = await channelToSendBy(tx, tenantId, draft.whatsappId);
  requireSizes(files, capabilitiesOf(providers, channel));
  return {
    name: draft.name,
    channel_id: channel.id,
    content: toJson(await contentOf(tx, channel, draft, files)),
    delay_seconds: draft.delaySeconds,
    start_at: startOf(tx, draft),
  };
}

const keepFiles = (tx: Tx, { id, tenant_id }: CampaignRow, files: readonly StoredFile[]) =>
  tx.insertAll(
    campaignFiles,
    files.map((file, position) => ({
      ...attachmentColumns(file),
      tenant_id,
      campaign_id: id,
      position,
    })),
  );

export async function createCampaign(
  desk: Desk,
  author: Author,
  { copyOf, ...draft }: CampaignDraft & { copyOf?: number },
  uploads: readonly StoredFile[],
): Promise<number> {
  const { db, providers } = desk;
  const { tenantId } = author;
  const source = copyOf ? await findCampaign(db, tenantId, copyOf) : undefined;
  const named = arrange(draft, source ? await fileRowsOf(db, source.id) : [], uploads);
  const borrowed = named.filter((file) => !uploads.includes(file));
  const copies = await copiesOf(desk.files, tenantId, borrowed);
  if (!copies) throw new Refusal('ERR_NO_FILE_FOUND');
  const files = named.map((file) => copies[borrowed.indexOf(file)] ?? file);

  const created = await db
    .write(async (tx) => {
      const campaign = await tx.insert(campaigns, {
        ...(await columnsOf(tx, providers, tenantId, draft, files)),
        tenant_id: tenantId,
        status: 'pending',
        created_at: tx.now,
      });
      await keepFiles(tx, campaign, files);
      await audit(tx, author, 'campaign.created', campaign.id, { name: campaign.name });
      announceList(tx, tenantId, 'campaigns');
      return campaign;
    })
    .catch(async (error: unknown) => {
      if (error instanceof Refusal) await desk.files.discard(copies);
      throw error;
    });
  if (source) await copyRecipients(db, source, created);
  return created.id;
}

function changesOnlyDate(campaign: CampaignRow, draft: CampaignDraft): boolean {
  const { templateId, values } = fromJson(campaign.content).template ?? {};
  return (
    draft.type === 'template' &&
    draft.name === campaign.name &&
    draft.whatsappId === campaign.channel_id &&
    draft.delaySeconds === campaign.delay_seconds &&
    toJson(draft.template) === toJson({ templateId, values })
  );
}

export async function updateCampaign(
  tx: Tx,
  providers: Providers,
  author: Author,
  { id, ...draft }: CampaignDraft & { id: number },
  uploads: readonly StoredFile[],
): Promise<void> {
  const campaign = await lockEditable(tx, author.tenantId, id);
  await audit(tx, author, 'campaign.changed', id, { name: draft.name });
  if (fromJson(campaign.content).type === 'template') {
    if (uploads.length > 0 || !changesOnlyDate(campaign, draft))
      throw new Refusal('ERR_CAMPAIGN_TEMPLATE_FIXED');
    await tx.update(campaigns, campaign, { start_at: startOf(tx, draft) });
    return;
  }
  const saved = await fileRowsOf(tx, id);
  const files = arrange(draft, saved, uploads);
  await tx.update(
    campaigns,
    campaign,
    await columnsOf(tx, providers, author.tenantId, draft, files),
  );
  await tx.run(sql`delete from campaign_files where campaign_id = ${id}`);
  await keepFiles(tx, campaign, files);
  discardAfterCommit(
    tx,
    saved.map(({ file_key }) => file_key).filter((key) => !files.some((file) => file.key === key)),
  );
}
