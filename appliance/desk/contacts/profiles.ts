import { buffer } from 'node:stream/consumers';
import { DAY, MINUTE, SECOND } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { shrink } from '../../platform/files/converters.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import { PICTURE_SIDE, savePicture } from '../../platform/files/pictures.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { defineJob, worker } from '../../platform/jobs/job.ts';
import { findChannel } from '../channels/queries.ts';
import { askChannel } from '../channels/requests.ts';
import type { Desk } from '../desk.ts';
import { changeContact } from './actions.ts';
import { hasStandInName } from './identities.ts';
import { contacts, conversations } from './tables.ts';

const FRESH_FOR = 7 * DAY;

const fetchProfile = defineJob<{ tenantId: number; conversationId: number }>('contact.profile', {
  attempts: 4,
  backOff: { first: 2 * SECOND, longest: MINUTE },
  concurrency: 4,
});

/** Asks the channel for the person's name and picture, at most once a week. */
export async function refreshProfile(
  tx: Tx,
  tenantId: number,
  conversationId: number,
): Promise<void> {
  const isDue = await tx.run(sql`
    update contacts set profile_checked_at = ${tx.now}
    where id = (select contact_id from conversations where id = ${conversationId})
      and coalesce(profile_checked_at, 0) < cast(${tx.now - FRESH_FOR} as bigint)`);
  if (isDue) tx.enqueue(fetchProfile, { tenantId, conversationId });
}

async function fetchPicture(
  { outbound, files }: Desk,
  tenantId: number,
  url: string,
): Promise<StoredFile> {
  const { status, body } = await outbound.request(url);
  const bytes = await buffer(body);
  if (status !== 200) throw new Error(`The picture's address answered ${status}`);
  return savePicture(files, tenantId, await shrink(bytes, PICTURE_SIDE));
}

export const profileWorker = (desk: Desk) =>
  worker(fetchProfile, {
    async run({ tenantId, conversationId }) {
      const conversation = await desk.db
        .table(conversations, tenantId)
        .where({ id: conversationId })
        .first();
      if (!conversation) return;
      const channel = await findChannel(desk.db, tenantId, conversation.channel_id);
      const { name, pictureUrl } = await askChannel(desk, channel, 'profile', conversation.address);
      const picture = pictureUrl
        ? await fetchPicture(desk, tenantId, pictureUrl).catch((error: unknown) =>
            desk.log.warn({ error, channelId: channel.id }, "a contact's picture was not fetched"),
          )
        : undefined;
      if (!name && !picture) return;
      await desk.db.write(async (tx) => {
        const contact = await tx.lock(
          contacts,
          sql`id = ${conversation.contact_id} and erased_at is null`,
        );
        if (!contact) return discardAfterCommit(tx, [picture?.key]);
        if (picture) {
          discardAfterCommit(tx, [contact.picture_file_key]);
          await tx.update(contacts, contact, {
            picture_file_key: picture.key,
            picture_size: picture.size,
          });
        }
        await changeContact(tx, contact.id, {
          name: (hasStandInName(contact) && name) || undefined,
        });
      });
    },
  });
