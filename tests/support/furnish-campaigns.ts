import { ok } from './client.ts';

/** One record of each kind that sends by itself. */
export async function furnishCampaigns({ admin }, label, { channel, contact }) {
  const common = { name: label, whatsappId: channel };
  const campaign = await ok(
    admin.post('/campaigns', { ...common, startAt: '2099-01-01T12:00:00Z', messages: [label] }),
  );
  await ok(admin.post(`/campaigns/${campaign.id}/contacts`, { contactIds: [contact] }));
  const followUp = await ok(
    admin.post('/follow-ups', { ...common, steps: [{ minutes: 600, body: label }] }),
  );
  await ok(admin.put(`/contacts/${contact}/follow-up`, { followUpId: followUp.id }));
  const { id, token } = await ok(admin.post('/api-config', common));
  return { campaign: campaign.id, followUp: followUp.id, apiConfig: id, apiToken: token };
}
