import { DateTime } from 'luxon';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { fieldsOfType } from '../../contract/channel-fields.ts';
import { Refusal } from '../../contract/errors.ts';
import { fromJson, toJson, type Json } from '../../platform/db/json.ts';
import { ChannelDown, type ChannelClient, type Period } from '../../providers/messaging/port.ts';
import type { Desk } from '../desk.ts';
import type { ChannelRow, Fields } from './tables.ts';
import { vaultOf } from './vault.ts';

type Keyed = Pick<ChannelRow, 'key' | 'type'>;

const owner = (channel: Keyed) => `channel:${channel.key}`;

export const sealSecrets = ({ secrets }: Desk, channel: Keyed, fields: Fields) =>
  secrets.seal(owner(channel), toJson(fields));

/** Null if the data folder's key is not the one that sealed them. */
export function openSecrets({ secrets }: Desk, channel: ChannelRow): Fields | null {
  const text: Json<Fields> | null = secrets.open(owner(channel), channel.secrets);
  return fromJson(text);
}

/** Sorts a type's fields into those that are shown and those that are sealed. */
export function splitFields(channel: Keyed, fields: Fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const isSecret = ([name]: [string, unknown]) => name in fieldsOfType[channel.type].secrets;
  return {
    plain: Object.fromEntries(given.filter((field) => !isSecret(field))),
    secret: Object.fromEntries(given.filter(isSecret)),
  };
}

/** The secrets that go to a server of the company's choosing, by the setting that names it. */
const SENT_TO = { token: 'server', wwjsKey: 'wwjsUrl' };

const siteOf = (url: unknown) => URL.parse(String(url))?.origin;

/** A saved secret does not follow a change of address, or an admin could have it sent to them. */
export function requireSecretsAnew(
  desk: Desk,
  channel: ChannelRow,
  { plain, secret }: ReturnType<typeof splitFields>,
): void {
  const before = fromJson(channel.settings);
  for (const [field, setting] of Object.entries(SENT_TO)) {
    const moves = plain[setting] && siteOf(plain[setting]) !== siteOf(before[setting]);
    if (moves && secret[field] === undefined && openSecrets(desk, channel)?.[field])
      throw new Refusal('ERR_SECRET_NEEDED', { field }, field);
  }
}

export function webhookUrlOf(
  { providers, config }: Desk,
  { type, key }: Keyed,
): string | undefined {
  if (!providers[type].usesWebhook(config.publicUrl)) return undefined;
  return `${config.publicUrl}/webhooks/${providers[type].meta ? 'meta' : `${type}/${key}`}`;
}

async function importPeriodOf({ db }: Desk, channel: ChannelRow): Promise<Period | undefined> {
  const { importStartDate: first, importEndDate: last } = fromJson(channel.settings);
  if (typeof first !== 'string' || typeof last !== 'string') return undefined;
  const { time_zone: zone } = await tenantOf(db, channel.tenant_id);
  return {
    since: DateTime.fromISO(first, { zone }).toMillis(),
    until: DateTime.fromISO(last, { zone }).endOf('day').toMillis() + 1,
  };
}

/** A client that may be given a phone's history. With a `holder`, its vault takes no more writes once that process has lost the channel. */
export const openReceiver = async (desk: Desk, channel: ChannelRow, holder?: string) =>
  openClient(desk, channel, { holder, importPeriod: await importPeriodOf(desk, channel) });

export function openClient(
  desk: Desk,
  channel: ChannelRow,
  { holder, importPeriod }: { holder?: string; importPeriod?: Period } = {},
): ChannelClient {
  const secret = openSecrets(desk, channel);
  if (!secret) throw new ChannelDown('secrets-unreadable');
  const url = webhookUrlOf(desk, channel);
  return desk.providers[channel.type].open({
    fields: {
      ...fromJson(channel.settings),
      ...secret,
      ...(channel.is_rejecting_calls && { rejectCalls: true }),
    },
    network: channel.network,
    importPeriod,
    // It changes with the credentials, so an account that was replaced can no longer call.
    webhook: url ? { url, secret: desk.secrets.derive('webhook', channel.secrets) } : null,
    vault: vaultOf(desk, channel, holder),
    log: desk.log.child({ tenantId: channel.tenant_id, channelId: channel.id }),
  });
}
