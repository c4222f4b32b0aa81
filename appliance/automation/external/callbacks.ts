import { planRefusal } from '../../accounts/plans/gate.ts';
import type { ErrorCode, Refusal } from '../../contract/errors.ts';
import type { MessageStatus } from '../../contract/messages.ts';
import { CHANNELS_SIGNAL } from '../../desk/channels/events.ts';
import type { ChannelRow } from '../../desk/channels/tables.ts';
import type { Desk } from '../../desk/desk.ts';
import { messageStatusChanged } from '../../desk/messages/hooks.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { SECOND } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import { sql, type Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { Poller } from '../../platform/poller.ts';
import { queueDelivery, webhookOf, type Occurrence } from '../webhooks/webhooks.ts';
import { buttonIdOf } from './choices.ts';
import { ownerOf } from './configs.ts';
import type { ApiConfigRow } from './tables.ts';

const NOT_ON_WHATSAPP = -1;
const CHANNEL_ERROR = -2;

const ACKS: Partial<Record<MessageStatus, number>> = {
  unconfirmed: 0,
  sent: 1,
  delivered: 2,
  read: 3,
  played: 4,
};

const REFUSAL_ACKS: Partial<Record<ErrorCode, number>> = {
  ERR_WAPP_INVALID_CONTACT: NOT_ON_WHATSAPP,
  ERR_WAPP_CHECK_CONTACT: CHANNEL_ERROR,
  ERR_WAPP_INITIALIZED: CHANNEL_ERROR,
  ERR_WAPP_NOT_INITIALIZED: CHANNEL_ERROR,
};

async function tell(
  tx: Tx,
  config: ApiConfigRow,
  { payload, ...about }: Occurrence,
): Promise<void> {
  const webhook = config.is_active && (await webhookOf(tx, config.tenant_id, ownerOf(config)));
  if (webhook && !(await planRefusal(tx, config.tenant_id, 'integrations')))
    await queueDelivery(tx, webhook, { ...about, payload: { type: about.event, ...payload } });
}

/** Workflows that watch only the callback must also hear of what was refused at once. */
export async function tellRefusal(
  tx: Tx,
  config: ApiConfigRow,
  { code }: Refusal,
  externalKey: string | null = null,
): Promise<void> {
  const ack = REFUSAL_ACKS[code];
  if (ack === undefined) return;
  const payload = { ack, messageId: null, externalKey, status: 'error', error: code };
  await tell(tx, config, { event: 'hookMessageStatus', payload });
}

interface Origin extends ApiConfigRow {
  external_key: string | null;
  contact_id: number;
  is_integration_disabled: boolean;
}

/** The config and the key of each one's latest send among these. */
const originsOf = (tx: Tx, where: Sql) =>
  tx.all<Origin>(sql`
    select a.*, s.external_key, v.contact_id, c.is_integration_disabled
    from api_sendings s join api_configs a on a.id = s.api_config_id
    join conversations v on v.id = s.conversation_id join contacts c on c.id = v.contact_id
    where s.id in (select max(id) from api_sendings where ${where} group by api_config_id)`);

const about = ({ id, ticket_id }: MessageRow, { contact_id }: Origin) => ({
  contactId: contact_id,
  ticketId: ticket_id,
  messageId: id,
});

export const tellStatuses = on(messageStatusChanged, async (tx, message) => {
  const { id, rule, status } = message;
  if (rule !== 'api' || status === 'pending') return;
  const failure = fromJson(message.failure);
  const ack =
    ACKS[status] ?? (failure?.reason === 'unknown-recipient' ? NOT_ON_WHATSAPP : CHANNEL_ERROR);
  const error: ErrorCode | undefined = status === 'error' ? 'ERR_SENDING_WAPP_MSG' : undefined;
  for (const origin of await originsOf(tx, sql`message_id = ${id}`))
    await tell(tx, origin, {
      ...about(message, origin),
      event: 'hookMessageStatus',
      payload: { ack, messageId: id, externalKey: origin.external_key, status, failure, error },
    });
});

/** For a customer's message in a conversation that a config has lately written in. */
export async function tellAnswer(tx: Tx, message: MessageRow): Promise<void> {
  for (const origin of await originsOf(tx, sql`conversation_id = ${message.conversation_id}`))
    if (!origin.is_integration_disabled)
      await tell(tx, origin, {
        ...about(message, origin),
        event: 'hookMessage',
        payload: {
          timestamp: message.sent_at / SECOND,
          message: message.body,
          buttonId: await buttonIdOf(tx, message),
          mediaType: message.kind,
          messageId: message.id,
          ticketId: message.ticket_id,
          contactId: origin.contact_id,
          externalKey: origin.external_key,
        },
      });
}

export const numberOf = ({ account_label: label }: Pick<ChannelRow, 'account_label'>) =>
  label && /^[\d\s()+-]+$/.test(label) ? label.replace(/\D/g, '') : label;

type Change = ApiConfigRow & Pick<ChannelRow, 'status' | 'account_label'> & { channel: string };

/** Compares each config's channel with what its callback last heard, so no change is missed across a restart. */
export function channelWatch({ db, log, signals }: Desk): Poller {
  const poller = new Poller(log.child({ part: 'api callbacks' }), 10 * SECOND, async () => {
    const changes = await db.all<Change>(sql`
      select a.*, c.status, c.account_label, c.name as channel
      from api_configs a join channels c on c.id = a.channel_id where a.told_status <> c.status`);
    for (const change of changes)
      await db.write(async (tx) => {
        const { id, status, told_status } = change;
        const isOurs = await tx.run(
          sql`update api_configs set told_status = ${status} where id = ${id} and told_status = ${told_status}`,
        );
        const timestamp = Math.floor(tx.now / SECOND);
        const payload = { name: change.channel, number: numberOf(change), status, timestamp };
        if (isOurs) await tell(tx, change, { event: 'hookSessionStatus', payload });
      });
  });
  signals.on(CHANNELS_SIGNAL, poller.wake);
  return poller;
}
