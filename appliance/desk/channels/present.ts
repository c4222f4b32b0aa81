import { WebchatSettings } from '../../contract/channel-fields.ts';
import type { Channel, ChannelSummary, ChannelWarning } from '../../contract/channels.ts';
import { iso } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Desk } from '../desk.ts';
import { capabilitiesOf } from './capabilities.ts';
import { openSecrets, webhookUrlOf } from './credentials.ts';
import { nextPairingAt } from './pairing.ts';
import type { ChannelRow } from './tables.ts';

export const webchatSettingsOf = (channel: ChannelRow) =>
  WebchatSettings.parse(fromJson(channel.settings));

function presentWebchat(publicUrl: string, channel: ChannelRow): Channel['webchat'] {
  return {
    ...webchatSettingsOf(channel),
    key: channel.key,
    embed: `<script src="${publicUrl}/widget.js" data-channel="${channel.key}" async></script>`,
    tryUrl: `${publicUrl}/webchat/${channel.key}/try`,
  };
}

function presentFields(desk: Desk, channel: ChannelRow) {
  const { pairs, meta } = desk.providers[channel.type];
  const secrets = openSecrets(desk, channel) ?? {};
  return {
    settings: fromJson(channel.settings),
    savedSecrets: Object.keys(secrets).filter((name) => secrets[name]),
    linking: pairs ? 'phone' : meta ? 'meta' : null,
    webchat:
      channel.type === 'webchat' ? presentWebchat(desk.config.publicUrl, channel) : undefined,
  } as const;
}

function warningsOf(channel: ChannelRow): ChannelWarning[] {
  if (channel.status === 'archived') return [];
  const warnings: [ChannelWarning, boolean][] = [
    ['silent', channel.silent_restarts > 0],
    ['new-chats-paused', channel.is_pausing_new_chats],
    ['no-ffmpeg', channel.is_lacking_ffmpeg],
  ];
  return warnings.filter(([, holds]) => holds).map(([warning]) => warning);
}

export const presentChannelSummary = (
  { providers }: Desk,
  channel: ChannelRow,
): ChannelSummary => ({
  id: channel.id,
  name: channel.name,
  type: channel.type,
  status: channel.status,
  network: channel.network,
  isDefault: channel.is_default,
  capabilities: capabilitiesOf(providers, channel),
});

export const presentChannel = (desk: Desk, channel: ChannelRow): Channel => ({
  ...presentChannelSummary(desk, channel),
  ...presentFields(desk, channel),
  problem: channel.problem,
  problemDetail: channel.problem && channel.problem_detail,
  warnings: warningsOf(channel),
  retries: channel.retries,
  queueId: channel.queue_id,
  userId: channel.user_id,
  account: channel.account_label,
  webhookUrl: webhookUrlOf(desk, channel),
  qrcode: channel.pairing_qr,
  pairingCode: channel.pairing_code,
  nextPairingAt: iso(nextPairingAt(channel)),
  downSince: channel.status === 'connected' ? null : iso(channel.down_since),
  wasDown:
    channel.was_down_from && channel.was_down_to
      ? { from: iso(channel.was_down_from), to: iso(channel.was_down_to) }
      : null,
  lastReceivedAt: iso(channel.last_received_at),
  lastSentAt: iso(channel.last_sent_at),
  updatedAt: iso(channel.updated_at),
});
