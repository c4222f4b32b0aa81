import { audit, authorOf, type Author } from '../../accounts/audit/audit.ts';
import * as api from '../../contract/campaigns.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import type { Desk } from '../../desk/desk.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import { route } from '../../platform/http/route.ts';
import { sendFile } from '../../platform/http/send-file.ts';
import { audienceOf } from '../budget/audience.ts';
import { checkCampaign } from './check.ts';
import { createCampaign, updateCampaign } from './editing.ts';
import {
  cancelCampaign,
  deleteCampaign,
  pauseCampaign,
  resumeCampaign,
  scheduleCampaign,
} from './lifecycle.ts';
import { fileRowsOf, findCampaign, listCampaigns, showCampaign } from './queries.ts';
import { addRecipients, listRecipients, removeRecipient, removeWaiting } from './recipients.ts';
import { sendTrial } from './trial.ts';

interface Call {
  actor: Actor;
  address: string;
  params: { id: number };
}

export function campaignRoutes(desk: Desk) {
  const { db, providers } = desk;
  const find = ({ actor, params }: Call) => findCampaign(db, actor.tenantId, params.id);
  const show = ({ actor, params }: Call) => showCampaign(desk, actor.tenantId, params.id);
  async function act(call: Call, action: (tx: Tx, author: Author, id: number) => Promise<void>) {
    await db.write((tx) => action(tx, authorOf(call), call.params.id));
    return show(call);
  }

  return [
    route(api.listCampaigns, ({ actor, query }) =>
      listCampaigns(desk, actor.tenantId, query.pageNumber),
    ),
    route(api.showCampaign, show),

    route(api.createCampaign, async (call) => {
      const id = await createCampaign(desk, authorOf(call), call.body, call.files);
      return show({ ...call, params: { id } });
    }),
    route(api.updateCampaign, (call) =>
      act(call, (tx, author, id) =>
        updateCampaign(tx, providers, author, { ...call.body, id }, call.files),
      ),
    ),
    route(api.deleteCampaign, async (call) => {
      await db.write((tx) => deleteCampaign(tx, authorOf(call), call.params.id));
      return done;
    }),

    route(api.scheduleCampaign, (call) =>
      act(call, (tx, author, id) => scheduleCampaign(tx, author, id, call.body.startAt)),
    ),
    route(api.pauseCampaign, (call) => act(call, pauseCampaign)),
    route(api.resumeCampaign, (call) => act(call, resumeCampaign)),
    route(api.cancelCampaign, (call) => act(call, cancelCampaign)),

    route(api.testCampaign, async (call) =>
      sendTrial(desk, call.actor, await find(call), call.body),
    ),
    route(api.checkCampaign, async (call) => {
      const campaign = await find(call);
      const { startAt } = call.query;
      const start = startAt ? Date.parse(startAt) : campaign.start_at;
      return checkCampaign(desk, campaign, Math.max(start, desk.clock.now()));
    }),

    route(api.listRecipients, async (call) =>
      listRecipients(db, call.actor, await find(call), call.query),
    ),
    route(api.addRecipients, async (call) => {
      const campaign = await find(call);
      const ids = await audienceOf(db, call.actor, call.body, {
        most: api.campaignLimits.recipients,
        missing: 'ERR_CAMPAIGN_CONTACTS_NOT_EXISTS_OR_NOT_ACESSIBLE',
      });
      return addRecipients(db, campaign, ids);
    }),
    route(api.removeRecipients, async (call) => {
      const { id } = call.params;
      await removeWaiting(db, call.actor.tenantId, id);
      await db.write((tx) => audit(tx, authorOf(call), 'campaign.recipients-deleted', id));
      return done;
    }),
    route(api.removeRecipient, async (call) => {
      const { actor, params } = call;
      await db.write(async (tx) => {
        await removeRecipient(tx, actor.tenantId, params.id, params.contactId);
        await audit(tx, authorOf(call), 'campaign.recipients-deleted', params.id);
      });
      return done;
    }),

    route(
      api.getCampaignFile,
      async (call) => {
        const rows = await fileRowsOf(db, (await find(call)).id);
        const row = rows.find(({ id }) => id === call.query.file);
        const file = row && fileOf(row);
        if (!file) throw new Refusal('ERR_NO_FILE_FOUND');
        return sendFile(desk.files, call, file);
      },
      { acceptsCookie: true },
    ),
  ];
}
