import { fromJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import {
  SendFailure,
  type ChannelClient,
  type OutboundMessage,
} from '../../providers/messaging/port.ts';
import { capabilitiesOf } from '../channels/capabilities.ts';
import { findChannel } from '../channels/queries.ts';
import type { Desk } from '../desk.ts';
import { picturesOf } from '../messages/cards.ts';
import { messages, type MessageRow, type StoredExtras } from '../messages/tables.ts';
import { windowOf } from '../messages/window.ts';
import { attachmentOf, outboundFile } from './attachments.ts';
import type { Result } from './attempts.ts';
import type { OutboxRow } from './tables.ts';

function placeOrCard({ location, card }: StoredExtras): Partial<OutboundMessage> {
  if (location) {
    const map = `https://maps.google.com/?q=${location.latitude},${location.longitude}`;
    return { location, body: [location.name, map].filter(Boolean).join('\n') };
  }
  const { name = '', number } = card ?? {};
  return number ? { card: { name, number }, body: `${name}\n+${number}` } : {};
}

/** Reads all that the errand needs, and returns the call to make. */
async function prepare(
  desk: Desk,
  client: ChannelClient,
  row: OutboxRow,
): Promise<() => Promise<Result | void> | undefined> {
  const message = await desk.db.first<MessageRow & { address: string }>(sql`
    select m.*, c.address from messages m join conversations c on c.id = m.conversation_id where m.id = ${row.message_id}`);
  if (!message) throw new SendFailure('refused', { reason: 'rejected' });
  const extras = fromJson(message.extras) ?? {};
  const { buttons, cards, commentReply, quoted, template } = extras;
  const errand = fromJson(row.errand);
  const target = {
    address: message.address,
    providerId: message.provider_id ?? '',
    hasFile: message.file_key !== null,
    buttons,
  };

  if (errand.type === 'edit') return () => client.edit?.(target, errand.body);
  if (errand.type === 'react') return () => client.react?.(target, errand.emoji);
  if (errand.type === 'delete') return () => client.delete?.(target);

  // Checked here, for every sender, since the window may have closed while the message waited.
  const can = capabilitiesOf(
    desk.providers,
    await findChannel(desk.db, row.tenant_id, row.channel_id),
  );
  const { isOpen, isLate } = await windowOf(
    desk.db,
    message.conversation_id,
    can,
    desk.clock.now(),
    message.origin,
  );
  const needsWindow = !template && !commentReply;
  if (needsWindow && !isOpen) throw new SendFailure('refused', { reason: 'window-closed' });

  const original =
    quoted &&
    (await desk.db
      .table(messages, row.tenant_id)
      .where({ id: quoted.id, channel_id: row.channel_id })
      .first());
  const pictures = await Promise.all(
    (await picturesOf(desk.db, message)).map((picture) => outboundFile(desk, picture, 'image')),
  );
  const outbound: OutboundMessage = {
    id: message.id,
    address: message.address,
    body: message.body,
    file: await attachmentOf(desk, message, can),
    buttons,
    cards: cards?.flatMap((card, index) =>
      pictures[index] ? [{ ...card, image: pictures[index] }] : [],
    ),
    template,
    commentReply,
    isLate: needsWindow && isLate,
    quotedProviderId: original?.provider_id ?? undefined,
    ...(!message.body && placeOrCard(extras)),
  };
  return () => client.send(outbound);
}

/** Never throws: what went wrong, and whether the provider may have acted, is the result. */
export async function runErrand(
  desk: Desk,
  client: ChannelClient,
  row: OutboxRow,
  isStillOurs: () => boolean,
): Promise<Result> {
  let called = false;
  try {
    const call = await prepare(desk, client, row);
    if (!isStillOurs()) return new SendFailure('retry', { reason: 'interrupted' });
    called = true;
    return (await call()) ?? {};
  } catch (error) {
    if (error instanceof SendFailure) return error;
    desk.log.error(
      { error, channelId: row.channel_id, messageId: row.message_id },
      'sending failed unexpectedly',
    );
    return new SendFailure(called ? 'unknown' : 'retry', { reason: 'interrupted' });
  }
}
