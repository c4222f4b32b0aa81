import { setTimeout as pause } from 'node:timers/promises';
import { requirePlan } from '../../accounts/plans/gate.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Problem, SendingStatus } from '../../contract/sending.ts';
import { conversationFor } from '../../desk/contacts/conversations.ts';
import { accessContact } from '../../desk/contacts/queries.ts';
import { wayTo } from '../../desk/contacts/reach.ts';
import type { Desk } from '../../desk/desk.ts';
import { messages, type MessageRow } from '../../desk/messages/tables.ts';
import { variablesOf } from '../../desk/messages/variables.ts';
import type { Actor } from '../../platform/actor.ts';
import { SECOND } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import { haltOf, lineOf } from '../budget/line.ts';
import { copiesOf, isProblem, personalise, queueOutreach } from '../budget/outreach.ts';
import { wordingOf } from './queries.ts';
import type { CampaignRow } from './tables.ts';

const PATIENCE = 8 * SECOND;
const BETWEEN_LOOKS = SECOND / 10;

interface Outcome {
  status: SendingStatus;
  problem: Problem | null;
}

async function outcomeOf({ db, stopping }: Desk, tenantId: number, queued: MessageRow[]) {
  const ids = queued.map(({ id }) => id);
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline && !stopping.aborted;) {
    const parts = await db.table(messages, tenantId).whereIn('id', ids);
    if (parts.every(({ status }) => status !== 'pending')) {
      const failed = parts.find(({ failure }) => failure !== null);
      const status = failed?.status === 'unconfirmed' ? 'unconfirmed' : failed ? 'error' : 'sent';
      return { status, problem: fromJson(failed?.failure ?? null) } as const;
    }
    await pause(BETWEEN_LOOKS);
  }
  return { status: 'queued', problem: null } as const;
}

/** Sends what a recipient would get, at once and outside the campaign's counts. */
export async function sendTrial(
  desk: Desk,
  actor: Actor,
  campaign: CampaignRow,
  { contactId, variant }: { contactId: number; variant: number },
): Promise<Outcome> {
  const { db, providers, clock } = desk;
  await requirePlan(db, actor.tenantId, 'campaigns');
  const contact = await accessContact(db, actor, contactId);
  if (contact.is_campaign_disabled)
    throw new Refusal('ERR_CONTACT_OPTED_OUT', { field: 'contactId' });
  const line = await lineOf(db, providers, campaign.channel_id);
  if (haltOf(line)) throw new Refusal('ERR_SENDING_HALTED');
  const { channel, address } = await wayTo(desk, actor, contact, campaign.channel_id);
  const { wording } = await wordingOf(db, campaign, variant - 1);
  const outreach = personalise(
    wording,
    await variablesOf(db, { contact_id: contactId }, clock.now()),
  );
  if (isProblem(outreach)) return { status: 'skipped', problem: outreach };
  const files = await copiesOf(desk.files, actor.tenantId, outreach.files ?? []);
  if (!files) return { status: 'error', problem: { reason: 'file-missing' } };
  const queued = await db.write(async (tx) =>
    queueOutreach(tx, line, await conversationFor(tx, channel, contactId, address), null, {
      ...outreach,
      files,
      sender: { origin: 'bot', rule: 'campaign' },
    }),
  );
  return outcomeOf(desk, actor.tenantId, queued);
}
