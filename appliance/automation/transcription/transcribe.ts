import { buffer } from 'node:stream/consumers';
import { planRefusal } from '../../accounts/plans/gate.ts';
import { isInGoodStanding } from '../../accounts/tenants/standing.ts';
import { limits } from '../../contract/limits.ts';
import { usualTranscriptionModels } from '../../contract/transcription.ts';
import { isCapped } from '../../desk/automatic/cap.ts';
import { capabilitiesOf } from '../../desk/channels/capabilities.ts';
import { purgingChannel } from '../../desk/channels/hooks.ts';
import { findChannel } from '../../desk/channels/queries.ts';
import { queueComposition } from '../../desk/messages/compose.ts';
import { downloadEnded, messageAdded } from '../../desk/messages/hooks.ts';
import { changeMessage, lockMessage, placeOf, quoteOf } from '../../desk/messages/store.ts';
import { messages, type MessageRow } from '../../desk/messages/tables.ts';
import { findTicket } from '../../desk/tickets/access.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import { on } from '../../platform/hooks.ts';
import { DueRows } from '../../platform/jobs/due-rows.ts';
import { ServiceFailure } from '../../platform/service-call.ts';
import { asFailure, faultOf } from '../faults.ts';
import type { Services } from '../integrations/services.ts';
import {
  keyOwner,
  transcribers,
  transcriptions,
  type TranscriberRow,
  type TranscriptionRow,
} from './tables.ts';

/** What both services take. */
const MOST_BYTES = 25_000_000;
const RETRIES = [5 * SECOND, MINUTE, 5 * MINUTE];

const isVoiceNote = ({ origin, kind }: MessageRow) =>
  origin === 'customer' && (kind === 'voice' || kind === 'audio');

async function queueTranscription(tx: Tx, message: MessageRow): Promise<void> {
  if (!isVoiceNote(message) || message.file_state !== 'ready') return;
  const found = await tx.first<Pick<TranscriberRow, 'options'> & { is_group: boolean }>(sql`
    select t.options, c.is_group from transcribers t, conversations v join contacts c on c.id = v.contact_id
    where t.channel_id = ${message.channel_id} and v.id = ${message.conversation_id} and not c.is_transcription_disabled`);
  if (!found || (found.is_group && !fromJson(found.options).groups)) return;
  const { tenant_id, channel_id, id } = message;
  if (
    !(await isInGoodStanding(tx, tenant_id, tx.now)) ||
    (await planRefusal(tx, tenant_id, 'integrations'))
  )
    return;
  await tx.insertIfNew(transcriptions, {
    tenant_id,
    message_id: id,
    lane: String(channel_id),
    due_at: tx.now,
  });
  tx.signal(transcriptions.name);
}

export const transcriptionHooks = [
  on(messageAdded, queueTranscription),
  on(downloadEnded, queueTranscription),
  on(purgingChannel, async (tx, { id, tenant_id }) => {
    await tx.table(transcribers, tenant_id).where({ channel_id: id }).delete();
  }),
];

async function listen(
  { files, secrets, ai }: Services,
  transcriber: TranscriberRow,
  message: MessageRow,
  signal: AbortSignal,
) {
  const file = fileOf(message);
  const content = file && file.size <= MOST_BYTES && (await files.store.read(file.key));
  if (!file || !content) return '';
  const { provider, url, model } = fromJson(transcriber.options);
  const account = {
    type: provider,
    url,
    key: secrets.open(keyOwner(transcriber.channel_id), transcriber.secret) ?? '',
  };
  const recording = {
    bytes: await buffer(content),
    mimeType: file.mimeType,
    model: model || usualTranscriptionModels[provider],
    signal,
  };
  return (await ai.transcribe(account, recording)).slice(0, limits.messageLength).toWellFormed();
}

async function keep(
  tx: Tx,
  { providers }: Services,
  transcriber: TranscriberRow,
  heard: MessageRow,
  transcript: string,
): Promise<void> {
  const locked = await lockMessage(tx, heard);
  const message = await changeMessage(tx, locked, {
    extras: toJson({ ...fromJson(locked.extras), transcript }),
  });
  if (!fromJson(transcriber.options).reply || message.deleted_at || message.ticket_id === null)
    return;
  const channel = await findChannel(tx, message.tenant_id, message.channel_id);
  if (channel.status === 'archived' || (await isCapped(tx, message, tx.now))) return;
  const can = capabilitiesOf(providers, channel);
  const sender = { origin: 'bot', rule: 'audio', cause_id: message.id } as const;
  const ticket = await findTicket(tx, message.tenant_id, message.ticket_id);
  await queueComposition(
    tx,
    placeOf(message),
    ticket,
    { sender, body: `“${transcript}”`, quoted: can.quote ? quoteOf(message) : undefined },
    can,
  );
}

async function transcribe(
  services: Services,
  row: TranscriptionRow,
  signal: AbortSignal,
): Promise<void> {
  const { db } = services;
  const message = await db.table(messages, row.tenant_id).where({ id: row.message_id }).first();
  if (!message) return;
  const transcriber = await db
    .table(transcribers, row.tenant_id)
    .where({ channel_id: message.channel_id })
    .first();
  const outcome = transcriber
    ? await listen(services, transcriber, message, signal).catch(asFailure)
    : '';
  const failure = outcome instanceof ServiceFailure ? outcome : null;
  const wait =
    failure &&
    ['busy', 'unreachable', 'no-answer'].includes(failure.problem) &&
    RETRIES[row.attempts];

  await db.write(async (tx) => {
    const isStillWanted = await tx.run(
      wait
        ? sql`update transcriptions set attempts = attempts + 1, due_at = ${tx.now + wait} where id = ${row.id}`
        : sql`delete from transcriptions where id = ${row.id}`,
    );
    if (!isStillWanted || !transcriber) return;
    if (typeof outcome === 'string' && outcome)
      await keep(tx, services, transcriber, message, outcome);
    if (failure || transcriber.fault)
      await tx.run(
        sql`update transcribers set fault = ${failure && faultOf(failure, tx.now)} where id = ${transcriber.id}`,
      );
  });
}

export const transcriptionRunner = (services: Services) =>
  new DueRows(services, {
    table: transcriptions,
    perLane: 2,
    run: (row, signal) => transcribe(services, row, signal),
  });
