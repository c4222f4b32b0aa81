import { Batches } from '../../platform/batches.ts';
import { HOUR } from '../../platform/clock.ts';
import type { Database } from '../../platform/db/database.ts';
import { fromJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { defineJob, sweep, worker } from '../../platform/jobs/job.ts';
import { describeError } from '../../platform/log.ts';
import { isDatabaseOutage } from '../../platform/outage.ts';
import type { InboundEvent, IncomingMessage } from '../../providers/messaging/port.ts';
import { findChannel } from '../channels/queries.ts';
import { canLookUp } from '../channels/requests.ts';
import type { ChannelRow } from '../channels/tables.ts';
import { linkIdentities, moveConversation, renumber } from '../contacts/conversations.ts';
import { refreshProfile } from '../contacts/profiles.ts';
import { receiveReceipt } from '../delivery/receipts.ts';
import { receiveWatermark } from '../delivery/watermarks.ts';
import type { Desk } from '../desk.ts';
import type { MessageRow } from '../messages/tables.ts';
import { refreshTemplates } from '../templates/templates.ts';
import { answerRejectedCall } from './calls.ts';
import { keepMessage, receiveMessage } from './incoming.ts';
import { lockOngoing } from './ongoing.ts';
import { park, parkedPayloads } from './parked.ts';
import { receiveEdit, receiveMark } from './updates.ts';

async function lookUpSender(
  tx: Tx,
  desk: Desk,
  channel: ChannelRow,
  message: MessageRow,
): Promise<void> {
  if (canLookUp(desk, channel, 'profile'))
    await refreshProfile(tx, channel.tenant_id, message.conversation_id);
}

async function apply(
  tx: Tx,
  desk: Desk,
  channel: ChannelRow,
  event: InboundEvent,
  payload: unknown,
): Promise<unknown> {
  switch (event.type) {
    case 'message': {
      const message = await receiveMessage(tx, channel, event);
      return message && !event.imported && lookUpSender(tx, desk, channel, message);
    }
    case 'edit':
      return receiveEdit(tx, channel, event);
    case 'reaction':
    case 'deletion':
      return receiveMark(tx, channel, event);
    case 'receipt':
      return receiveReceipt(tx, channel, event);
    case 'watermark':
      return receiveWatermark(tx, channel, event);
    case 'moved':
      return moveConversation(tx, channel, event.from, event.to);
    case 'renumbered':
      return renumber(tx, channel, event.peer, event.former);
    case 'linked':
      return linkIdentities(tx, channel, event.peer);
    case 'call-rejected':
      return answerRejectedCall(tx, channel, event.peer, event.callId);
    case 'templates-changed':
      return tx.enqueue(refreshTemplates, { id: channel.id, tenant_id: channel.tenant_id });
    case 'unreadable': {
      const isRepeat = event.placeholder && !(await receiveMessage(tx, channel, event.placeholder));
      return isRepeat || park(tx, channel, payload, { reason: event.reason, is_readable: false });
    }
  }
}

interface Arrival {
  desk: Desk;
  channel: ChannelRow;
  incoming: IncomingMessage;
}

/** A channel's messages that go on with a live ticket share one action. Each learns whether it was stored. */
function storeOngoing(arrivals: [Arrival, ...Arrival[]]): Promise<boolean[]> {
  const [{ desk, channel }] = arrivals;
  const batch = arrivals.map(({ incoming }) => incoming);
  return desk.db.writeInTurn(channel.tenant_id, async (tx) => {
    const ongoing = await lockOngoing(tx, channel, batch);
    for (const [incoming, findings] of ongoing)
      await lookUpSender(tx, desk, channel, await keepMessage(tx, channel, incoming, findings));
    return batch.map((incoming) => ongoing.has(incoming));
  });
}

const intakes = new WeakMap<Database, Batches<Arrival, boolean>>();

function intakeOf({ db }: Desk) {
  const intake = intakes.get(db) ?? new Batches(32, storeOngoing);
  intakes.set(db, intake);
  return intake;
}

async function store(desk: Desk, channel: ChannelRow, payload: unknown): Promise<void> {
  const events = desk.providers[channel.type].parse(payload);
  const [only] = events;
  if (events.length === 1 && only?.type === 'message' && !only.fromMe && !only.imported) {
    // One message can fail a whole batch, so each is then tried by itself.
    const isStored = await intakeOf(desk)
      .add({ desk, channel, incoming: only }, channel.id)
      .catch((error: unknown) => {
        if (isDatabaseOutage(error)) throw error;
      });
    if (isStored) return;
  }
  await desk.db.writeInTurn(channel.tenant_id, async (tx) => {
    for (const event of events) await apply(tx, desk, channel, event, payload);
  });
}

const replayParked = defineJob<{ tenantId: number; parkedId: number }>('inbound.replay');

/**
 * Resolves once every payload is committed, and only then may the provider be told so. One that
 * cannot be stored is parked and retried by a job, so that it does not hold up those behind it.
 */
export async function receivePayloads(
  desk: Desk,
  channel: ChannelRow,
  payloads: readonly unknown[],
): Promise<void> {
  for (const payload of payloads) {
    try {
      await store(desk, channel, payload);
    } catch (error) {
      // Parked, it would be stored after those that follow it. The provider brings it again instead.
      if (isDatabaseOutage(error)) throw error;
      desk.log.error({ error, channelId: channel.id }, 'an incoming payload could not be stored');
      await desk.db.write(async (tx) => {
        const parked = await park(tx, channel, payload, {
          reason: describeError(error),
          is_readable: true,
        });
        tx.enqueue(replayParked, { tenantId: channel.tenant_id, parkedId: parked.id });
      });
    }
  }
}

/** Whether the payload is now stored; one that is still unreadable stays parked. Null if there is none. */
export async function replay(
  tx: Tx,
  desk: Desk,
  tenantId: number,
  parkedId: number,
): Promise<boolean | null> {
  const parked = await tx.lock(parkedPayloads, sql`tenant_id = ${tenantId} and id = ${parkedId}`);
  if (!parked) return null;
  const channel = await findChannel(tx, tenantId, parked.channel_id);
  const events = desk.providers[channel.type].parse(fromJson(parked.payload));
  const unreadable = events.find((event) => event.type === 'unreadable');
  for (const event of events) {
    if (event.type !== 'unreadable') await apply(tx, desk, channel, event, null);
    else if (event.placeholder) await receiveMessage(tx, channel, event.placeholder);
  }
  if (unreadable)
    await tx.update(parkedPayloads, parked, { is_readable: false, reason: unreadable.reason });
  else await tx.table(parkedPayloads, tenantId).where({ id: parkedId }).delete();
  return !unreadable;
}

export const replayWorkers = (desk: Desk) => [
  worker(replayParked, {
    async run({ tenantId, parkedId }) {
      await desk.db.write((tx) => replay(tx, desk, tenantId, parkedId));
    },
  }),

  // The provider has been told that we have these, so a job that gave up must not be the end.
  sweep('inbound.replays-due', HOUR, async () => {
    const due = await desk.db
      .acrossTenants(parkedPayloads)
      .where({ is_readable: true })
      .select('id', 'tenant_id')
      .orderBy('id')
      .limit(5000);
    if (due.length === 0) return;
    await desk.db.write(async (tx) =>
      due.forEach(({ id, tenant_id }) =>
        tx.enqueue(replayParked, { tenantId: tenant_id, parkedId: id }),
      ),
    );
  }),
];
