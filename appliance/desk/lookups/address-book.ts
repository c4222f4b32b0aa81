import { Refusal } from '../../contract/errors.ts';
import type { Database } from '../../platform/db/database.ts';
import { defineJob, worker } from '../../platform/jobs/job.ts';
import { inLots } from '../../platform/lots.ts';
import type { Peer } from '../../providers/messaging/port.ts';
import { askChannel } from '../channels/requests.ts';
import type { ChannelRow } from '../channels/tables.ts';
import { rememberPeer } from '../contacts/conversations.ts';
import { announceContacts } from '../contacts/events.ts';
import type { Desk } from '../desk.ts';

const PEERS_PER_COMMIT = 50;

const rememberPeers = defineJob<{ tenantId: number; peers: Peer[] }>('contacts.sync', {
  concurrency: 1,
});

/** Returns how many the phone has. A contact that is already here keeps its name. */
export async function syncAddressBook(desk: Desk, channel: ChannelRow): Promise<number> {
  const peers = await askChannel(desk, channel, 'listContacts', undefined);
  if (peers.length === 0) throw new Refusal('ERR_CONTACTS_NOT_EXISTS_WHATSAPP');
  await desk.db.write(async (tx) => {
    for (const some of inLots(peers, PEERS_PER_COMMIT))
      tx.enqueue(rememberPeers, { tenantId: channel.tenant_id, peers: some });
  });
  return peers.length;
}

export const addressBookWorker = (db: Database) =>
  worker(rememberPeers, {
    run: ({ tenantId, peers }) =>
      db.write(async (tx) => {
        for (const peer of peers) await rememberPeer(tx, tenantId, peer);
        announceContacts(tx, tenantId);
      }),
  });
