import { changeAccess } from '../../accounts/access/changes.ts';
import { audit, changedFields, type Author } from '../../accounts/audit/audit.ts';
import { requirePlan } from '../../accounts/plans/gate.ts';
import { deletingQueue, lockQueue } from '../../accounts/queues/queues.ts';
import { settingChanged, settingsOf } from '../../accounts/settings/settings.ts';
import { tenantLeaving } from '../../accounts/tenants/standing.ts';
import { forgetChannel } from '../../accounts/users/memberships.ts';
import { holdActiveUser } from '../../accounts/users/queries.ts';
import {
  changesFor,
  ImportSettings,
  type ChannelChanges,
  type NewChannel,
} from '../../contract/channel-fields.ts';
import { parseInput, Refusal } from '../../contract/errors.ts';
import { SECOND } from '../../platform/clock.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { unlessTaken, type Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { randomToken } from '../../platform/secrets.ts';
import { abandonArchived } from '../delivery/archived.ts';
import { OUTBOX_SIGNAL } from '../delivery/outbox.ts';
import type { Desk } from '../desk.ts';
import { capabilitiesOf } from './capabilities.ts';
import { openSecrets, requireSecretsAnew, sealSecrets, splitFields } from './credentials.ts';
import { announceChannel } from './events.ts';
import { nextPairingAt, NO_OFFER } from './pairing.ts';
import { purgeChannels } from './purge.ts';
import { findChannel, listChannels } from './queries.ts';
import { releaseChannel } from './release.ts';
import { channels, type ChannelRow, type Fields } from './tables.ts';
import { emptyVault } from './vault.ts';

const nameTaken = () => new Refusal('ERR_CHANNEL_NAME_EXISTS', { field: 'name' });

const starting = ({ providers }: Desk, { type }: Pick<ChannelRow, 'type'>) =>
  ({ status: providers[type].connectionless ? 'connected' : 'connecting', problem: null }) as const;

const restarted = (desk: Desk, channel: ChannelRow) => ({
  ...(channel.is_demo
    ? ({ status: 'disconnected', problem: 'demo' } as const)
    : starting(desk, channel)),
  ...NO_OFFER,
  revision: channel.revision + 1,
});

const halted = (channel: ChannelRow) => ({
  ...NO_OFFER,
  is_holding_account: false,
  revision: channel.revision + 1,
});

function settingColumns({ providers }: Desk, { type }: Pick<ChannelRow, 'type'>, settings: Fields) {
  const account = providers[type].meta?.accountOf(settings);
  return {
    settings: toJson(settings),
    meta_account_id: account?.accountId ?? null,
    meta_business_id: account?.businessId ?? null,
  };
}

/** Actions on a company's channels take turns, through the lock that `changeAccess` takes. */
async function takeChannel(tx: Tx, { tenantId }: Author, id: number): Promise<ChannelRow> {
  await changeAccess(tx, tenantId);
  return findChannel(tx, tenantId, id);
}

async function save(
  tx: Tx,
  channel: ChannelRow,
  changes: Partial<ChannelRow>,
): Promise<ChannelRow> {
  announceChannel(tx, channel);
  return unlessTaken(tx.update(channels, channel, { ...changes, updated_at: tx.now }), nameTaken);
}

type Routing = Pick<ChannelChanges, 'queueId' | 'userId' | 'isDefault'>;

/** Checks where the channel's tickets are to go, and makes room if it is to be the default. */
async function routingColumns(
  tx: Tx,
  { tenantId }: Author,
  { queueId, userId, isDefault }: Routing,
  before?: ChannelRow,
) {
  if (queueId) await lockQueue(tx, tenantId, queueId, 'share');
  if (userId && userId !== before?.user_id) await holdActiveUser(tx, tenantId, userId);
  if (isDefault)
    await tx.table(channels, tenantId).where({ is_default: true }).update({ is_default: false });
  return { queue_id: queueId, user_id: userId, is_default: isDefault };
}

function requireFitDefault({ providers }: Desk, channel: ChannelRow): ChannelRow {
  if (channel.is_default && channel.status === 'archived')
    throw new Refusal('ERR_CHANNEL_ARCHIVED', { field: 'isDefault' });
  if (channel.is_default && !capabilitiesOf(providers, channel).startsChats)
    throw new Refusal('ERR_CHANNEL_UNSUPPORTED', { field: 'isDefault' }, 'it cannot start chats');
  return channel;
}

type Plain = Record<string, unknown>;

/** A channel that asked for history before the plan lost it can still be edited. */
async function requireImport(tx: Tx, author: Author, changes: Plain, before: Plain = {}) {
  const asked = Object.entries(parseInput(ImportSettings, { ...before, ...changes }));
  if (asked.some(([name, value]) => value && value !== before[name]))
    await requirePlan(tx, author.tenantId, 'import');
}

export async function createChannel(
  tx: Tx,
  desk: Desk,
  author: Author,
  { name, type, queueId = null, userId = null, isDefault, ...fields }: NewChannel,
): Promise<ChannelRow> {
  await changeAccess(tx, author.tenantId);
  await requirePlan(tx, author.tenantId, 'channel');
  const keyed = { type, key: randomToken(18) };
  const isFirst =
    desk.providers[type].capabilities.startsChats === true &&
    !(await tx.table(channels, author.tenantId).where({ is_default: true }).first());
  const { plain, secret } = splitFields(keyed, fields);
  await requireImport(tx, author, plain);
  const row = {
    ...keyed,
    ...starting(desk, keyed),
    tenant_id: author.tenantId,
    name,
    ...(await routingColumns(tx, author, { queueId, userId, isDefault: isDefault ?? isFirst })),
    ...settingColumns(desk, keyed, plain),
    secrets: sealSecrets(desk, keyed, secret),
    is_rejecting_calls: (await settingsOf(tx, author.tenantId)).rejectCalls,
    created_at: tx.now,
    updated_at: tx.now,
  };
  const channel = await unlessTaken(tx.insert(channels, row), nameTaken);
  await audit(tx, author, 'channel.created', channel.id, { name, type });
  announceChannel(tx, channel);
  return requireFitDefault(desk, channel);
}

export async function updateChannel(
  tx: Tx,
  desk: Desk,
  author: Author,
  id: number,
  changes: ChannelChanges,
): Promise<ChannelRow> {
  const channel = await takeChannel(tx, author, id);
  const { name, queueId, userId, isDefault, ...fields } = changes;
  const routing = await routingColumns(tx, author, { queueId, userId, isDefault }, channel);
  const { plain, secret } = splitFields(channel, parseInput(changesFor([channel.type]), fields));
  requireSecretsAnew(desk, channel, { plain, secret });
  await requireImport(tx, author, plain, fromJson(channel.settings));
  const columns = settingColumns(desk, channel, { ...fromJson(channel.settings), ...plain });
  const hasSecrets = Object.keys(secret).length > 0;
  const reconnects =
    hasSecrets ||
    (columns.settings !== channel.settings && !desk.providers[channel.type].connectionless);
  const reconnection = reconnects && {
    secrets: hasSecrets
      ? sealSecrets(desk, channel, { ...openSecrets(desk, channel), ...secret })
      : undefined,
    is_holding_account: false,
    ...(channel.status !== 'archived' && !channel.is_unlinked && restarted(desk, channel)),
  };
  const before = {
    name: channel.name,
    queueId: channel.queue_id,
    userId: channel.user_id,
    isDefault: channel.is_default,
    settings: channel.settings,
  };
  const changed = changedFields(before, {
    name,
    queueId,
    userId,
    isDefault,
    settings: columns.settings,
  });
  await audit(tx, author, 'channel.changed', id, {
    name,
    fields: hasSecrets ? [...changed, 'credentials'] : changed,
  });
  return requireFitDefault(
    desk,
    await save(tx, channel, { name, ...routing, ...columns, ...reconnection }),
  );
}

export async function restartChannel(
  tx: Tx,
  desk: Desk,
  author: Author,
  id: number,
): Promise<ChannelRow> {
  const channel = await takeChannel(tx, author, id);
  if (channel.status === 'archived') await requirePlan(tx, author.tenantId, 'channel');
  const wait = (nextPairingAt(channel) ?? 0) - tx.now;
  if (wait > 0)
    throw new Refusal('ERR_PAIRING_WAIT', { retryAfterSeconds: Math.ceil(wait / SECOND) });
  // Its holder has normally done this, unless the channel was down when it was disconnected.
  if (channel.is_unlinked) await emptyVault(tx, channel);
  await audit(tx, author, 'channel.restarted', id);
  return save(tx, channel, {
    ...restarted(desk, channel),
    is_unlinked: false,
    pairing_started_at: null,
  });
}

export async function disconnectChannel(
  tx: Tx,
  desk: Desk,
  author: Author,
  id: number,
): Promise<ChannelRow> {
  const channel = await takeChannel(tx, author, id);
  if (!desk.providers[channel.type].pairs) throw new Refusal('ERR_CHANNEL_UNSUPPORTED');
  if (channel.status === 'archived') throw new Refusal('ERR_CHANNEL_ARCHIVED');
  await audit(tx, author, 'channel.disconnected', id);
  return save(tx, channel, {
    ...halted(channel),
    status: 'disconnected',
    problem: 'logged-out',
    problem_detail: null,
    is_unlinked: true,
  });
}

export async function archiveChannel(tx: Tx, author: Author, id: number): Promise<ChannelRow> {
  const channel = await takeChannel(tx, author, id);
  if (channel.status === 'archived') return channel;
  await audit(tx, author, 'channel.archived', id);
  if (channel.is_holding_account) tx.enqueue(releaseChannel, { id, tenant_id: channel.tenant_id });
  tx.enqueue(abandonArchived, null);
  return save(tx, channel, {
    ...halted(channel),
    status: 'archived',
    problem: null,
    is_default: false,
  });
}

/** It goes from sight at once, and its history a little at a time. */
export async function deleteChannel(
  tx: Tx,
  author: Author,
  id: number,
  typedName: string,
): Promise<void> {
  const channel = await takeChannel(tx, author, id);
  if (typedName.normalize() !== channel.name.normalize())
    throw new Refusal('ERR_CHANNEL_NAME_MISMATCH', { field: 'name' });
  await audit(tx, author, 'channel.deleted', id, { name: channel.name, type: channel.type });
  await save(tx, channel, {
    ...halted(channel),
    status: 'archived',
    is_default: false,
    is_unlinked: true,
    deleted_at: tx.now,
  });
  await forgetChannel(tx, channel);
  tx.enqueue(purgeChannels, null);
}

export async function resumeNewChats(tx: Tx, author: Author, id: number): Promise<ChannelRow> {
  const channel = await takeChannel(tx, author, id);
  await audit(tx, author, 'channel.resumed', id);
  tx.signal(OUTBOX_SIGNAL);
  return save(tx, channel, { is_pausing_new_chats: false });
}

export const unlinkDeletedQueue = on(deletingQueue, async (tx, queue) => {
  await tx
    .table(channels, queue.tenant_id)
    .where({ queue_id: queue.id })
    .update({ queue_id: null });
});

export const followCallSetting = (desk: Desk) =>
  on(settingChanged, async (tx, { tenantId, key }) => {
    if (key !== 'rejectCalls') return;
    const { rejectCalls } = await settingsOf(tx, tenantId);
    for (const channel of await listChannels(tx, tenantId)) {
      if (!desk.providers[channel.type].pairs || channel.is_rejecting_calls === rejectCalls)
        continue;
      const isRunning = channel.status === 'connected' || channel.status === 'connecting';
      await save(tx, channel, {
        is_rejecting_calls: rejectCalls,
        ...(isRunning && restarted(desk, channel)),
      });
    }
  });

export const stopChannelsOfLeaver = on(tenantLeaving, async (tx, tenant) => {
  for (const channel of await listChannels(tx, tenant.id)) {
    if (channel.is_holding_account)
      tx.enqueue(releaseChannel, { id: channel.id, tenant_id: tenant.id });
    await save(tx, channel, {
      ...halted(channel),
      status: 'archived',
      is_default: false,
      is_unlinked: true,
    });
  }
});
