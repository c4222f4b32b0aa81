import { campaignLimits } from '../../contract/campaigns.ts';
import type { Problem } from '../../contract/sending.ts';
import type { Desk } from '../../desk/desk.ts';
import { variablesOfContacts } from '../../desk/messages/variables.ts';
import { lastHeardIn } from '../../desk/messages/window.ts';
import { HOUR, SECOND } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import { lineOf } from '../budget/line.ts';
import { isProblem, templateTexts } from '../budget/outreach.ts';
import { contactOf, type RecipientView } from './recipients.ts';
import type { CampaignRow } from './tables.ts';

const READ_TOGETHER = 500;

interface Facts extends RecipientView {
  is_campaign_disabled: boolean;
  conversation_id: number | null;
  heard_at: number | null;
}

/** Foresees who would be passed over. Whether a number has WhatsApp is only asked at its turn. */
export async function checkCampaign(
  { db, providers }: Desk,
  campaign: CampaignRow,
  startAt: number,
) {
  const { can } = await lineOf(db, providers, campaign.channel_id);
  const { template } = fromJson(campaign.content);
  const window = template || can.windowHours === null ? null : can.windowHours * HOUR;
  const mayBeBlank = template?.values.some(
    ({ text, fallback }) => text.includes('{{') && (!fallback || fallback.includes('{{')),
  );
  const named: { id: number; contact: ReturnType<typeof contactOf>; problem: Problem }[] = [];
  let [ready, failing] = [0, 0];

  function problemOf(row: Facts, values?: Record<string, string>): Problem | undefined {
    if (row.is_campaign_disabled) return { reason: 'opted-out' };
    if (row.conversation_id === null && (row.number === null || !can.startsChats))
      return { reason: 'no-address' };
    const turnAt = startAt + ready * campaign.delay_seconds * SECOND;
    if (window !== null && (row.heard_at ?? 0) + window <= turnAt)
      return { reason: 'window-closed' };
    const texts = template && values && templateTexts(template, values);
    return texts && isProblem(texts) ? texts : undefined;
  }

  for (let after = 0; ;) {
    const rows = await db.all<Facts>(sql`
      select r.id, r.contact_id, c.name, c.number, c.is_campaign_disabled, v.id as conversation_id,
        ${window === null ? sql`null` : sql`(${lastHeardIn(sql`v.id`)})`} as heard_at
      from campaign_recipients r join contacts c on c.id = r.contact_id
      left join conversations v on v.contact_id = c.id and v.channel_id = ${campaign.channel_id}
      where r.campaign_id = ${campaign.id} and r.status = 'pending' and r.id > ${after}
      order by r.id limit ${READ_TOGETHER}`);
    if (rows.length === 0) return { ready, failing, recipients: named };
    const ids = rows.map(({ contact_id }) => contact_id);
    const values = mayBeBlank ? await variablesOfContacts(db, ids, startAt) : undefined;
    for (const row of rows) {
      after = row.id;
      const problem = problemOf(row, values?.get(row.contact_id));
      if (!problem) ready++;
      else if (++failing <= campaignLimits.namedProblems)
        named.push({ id: row.id, contact: contactOf(row), problem });
    }
  }
}
