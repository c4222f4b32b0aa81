import { campaignLimits, type Campaign } from '../../contract/campaigns.ts';
import { Refusal } from '../../contract/errors.ts';
import { MEDIA_PATH } from '../../contract/files.ts';
import type { SendingStatus } from '../../contract/sending.ts';
import type { Desk } from '../../desk/desk.ts';
import { iso } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import { holdOf, lineOf } from '../budget/line.ts';
import type { Wording } from '../budget/outreach.ts';
import { campaigns, type CampaignFileRow, type CampaignRow } from './tables.ts';

export async function findCampaign(db: Reader, tenantId: number, id: number) {
  const campaign = await db.table(campaigns, tenantId).where({ id }).first();
  if (!campaign) throw new Refusal('ERR_NO_CAMPAIGN_FOUND');
  return campaign;
}

export const fileRowsOf = (db: Reader, ...ids: number[]) =>
  db.all<CampaignFileRow>(
    sql`select * from campaign_files where ${isIn(sql`campaign_id`, ids)} order by position`,
  );

/** What one recipient gets, and which variant that is. `turn` counts from 0. */
export async function wordingOf(db: Reader, campaign: CampaignRow, turn: number) {
  const { messages, buttons, cards, template } = fromJson(campaign.content);
  const index = turn % Math.max(messages.length, 1);
  const files = (await fileRowsOf(db, campaign.id)).flatMap((row) => fileOf(row) ?? []);
  const wording: Wording = { body: messages[index] ?? '', files, buttons, cards, template };
  return { wording, variant: index + 1 };
}

export async function presentCampaigns(
  { db, providers, clock }: Desk,
  rows: readonly CampaignRow[],
): Promise<Campaign[]> {
  const ids = rows.map(({ id }) => id);
  const files = await fileRowsOf(db, ...ids);
  const tallies = await db.all<{ campaign_id: number; status: SendingStatus; count: number }>(sql`
    select campaign_id, status, count(*) as count from campaign_recipients
    where ${isIn(sql`campaign_id`, ids)} group by campaign_id, status`);
  const presented: Campaign[] = [];
  for (const channelId of new Set(rows.map((row) => row.channel_id))) {
    const line = await lineOf(db, providers, channelId);
    const hold = await holdOf(db, line, clock.now());
    for (const row of rows.filter(({ channel_id }) => channel_id === channelId)) {
      const own = tallies.filter(({ campaign_id }) => campaign_id === row.id);
      presented.push({
        ...fromJson(row.content),
        id: row.id,
        name: row.name,
        status: row.status,
        pause: row.pause,
        hold: row.status === 'processing' ? hold : null,
        channel: { id: channelId, name: line.channel.name, type: line.channel.type },
        startAt: iso(row.start_at),
        finishedAt: iso(row.finished_at),
        delaySeconds: row.delay_seconds,
        files: files
          .filter(({ campaign_id }) => campaign_id === row.id)
          .map(({ id, file_name, file_type }) => ({
            id,
            name: file_name ?? '',
            mimeType: file_type ?? '',
            url: `${MEDIA_PATH}/campaigns/${row.id}?file=${id}`,
          })),
        total: own.reduce((sum, { count }) => sum + count, 0),
        counts: Object.fromEntries(own.map(({ status, count }) => [status, count])),
      });
    }
  }
  return presented.sort((a, b) => b.id - a.id);
}

export async function showCampaign(desk: Desk, tenantId: number, id: number): Promise<Campaign> {
  const [campaign] = await presentCampaigns(desk, [await findCampaign(desk.db, tenantId, id)]);
  if (!campaign) throw new Refusal('ERR_NO_CAMPAIGN_FOUND');
  return campaign;
}

export async function listCampaigns(desk: Desk, tenantId: number, pageNumber: number) {
  const size = campaignLimits.perPage;
  const rows = await desk.db
    .table(campaigns, tenantId)
    .orderBy('id', 'desc')
    .limit(size + 1)
    .offset((pageNumber - 1) * size);
  return {
    campaigns: await presentCampaigns(desk, rows.slice(0, size)),
    hasMore: rows.length > size,
  };
}
