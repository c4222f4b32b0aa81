import { audit, type Author } from '../../accounts/audit/audit.ts';
import { byName } from '../../accounts/names.ts';
import { requirePlan } from '../../accounts/plans/gate.ts';
import {
  EXTERNAL_PATH,
  externalLimits,
  type ApiConfig,
  type NewApiConfig,
} from '../../contract/api-configs.ts';
import type { ChannelType } from '../../contract/channels.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Desk } from '../../desk/desk.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { previewOf } from '../../desk/messages/store.ts';
import { iso } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { fingerprint, type Secrets } from '../../platform/secrets.ts';
import { channelToSendBy } from '../budget/outreach.ts';
import { saveWebhook, webhookOf } from '../webhooks/webhooks.ts';
import { apiConfigs, type ApiConfigRow } from './tables.ts';

export const ownerOf = ({ id }: Pick<ApiConfigRow, 'id'>) => ({ kind: 'api-config', id }) as const;

interface View extends ApiConfigRow {
  channel_name: string;
  channel_type: ChannelType;
  url: string | null;
  is_keyed: boolean;
}

export async function listConfigs({ db, config }: Desk, tenantId: number): Promise<ApiConfig[]> {
  const rows = await db.all<View>(sql`
    select a.*, c.name as channel_name, c.type as channel_type, w.url, w.secret is not null as is_keyed
    from api_configs a join channels c on c.id = a.channel_id
    left join webhooks w on w.tenant_id = a.tenant_id and w.owner_kind = 'api-config' and w.owner_id = a.id
    where a.tenant_id = ${tenantId}`);
  return rows.sort(byName).map((row) => ({
    id: row.id,
    name: row.name,
    channel: { id: row.channel_id, name: row.channel_name, type: row.channel_type },
    isActive: row.is_active,
    baseUrl: `${config.publicUrl}${EXTERNAL_PATH}/${row.id}`,
    url: row.url,
    hasSecret: row.is_keyed,
    renewedAt: iso(row.renewed_at),
  }));
}

export async function showConfig(desk: Desk, tenantId: number, id: number): Promise<ApiConfig> {
  const found = (await listConfigs(desk, tenantId)).find((config) => config.id === id);
  if (!found) throw new Refusal('ERR_API_CONFIG_NOT_FOUND');
  return found;
}

async function lockConfig(tx: Tx, { tenantId }: Author, id: number): Promise<ApiConfigRow> {
  const config = await tx.lock(apiConfigs, sql`tenant_id = ${tenantId} and id = ${id}`);
  if (!config) throw new Refusal('ERR_API_CONFIG_NOT_FOUND');
  return config;
}

async function saveCallback(
  tx: Tx,
  secrets: Secrets,
  config: ApiConfigRow,
  changes: Partial<NewApiConfig>,
): Promise<void> {
  const [owner, tenantId] = [ownerOf(config), config.tenant_id];
  const { url = (await webhookOf(tx, tenantId, owner))?.url, secret } = changes;
  await saveWebhook(tx, secrets, tenantId, owner, url ? { url, secret } : null);
}

export async function createConfig(
  tx: Tx,
  secrets: Secrets,
  author: Author,
  input: NewApiConfig,
  token: string,
): Promise<number> {
  const { tenantId } = author;
  await requirePlan(tx, tenantId, 'integrations');
  const channel = await channelToSendBy(tx, tenantId, input.whatsappId);
  const others = sql`select count(*) as count from api_configs where tenant_id = ${tenantId}`;
  if ((await tx.count(others)) >= externalLimits.configs)
    throw new Refusal('ERR_TOO_MANY_API_CONFIGS', { limit: externalLimits.configs });
  const config = await tx.insert(apiConfigs, {
    tenant_id: tenantId,
    channel_id: channel.id,
    name: input.name,
    token_hash: fingerprint(token),
    told_status: channel.status,
    is_active: input.isActive ?? true,
    renewed_at: tx.now,
  });
  await saveCallback(tx, secrets, config, input);
  await audit(tx, author, 'api-config.created', config.id, { name: config.name });
  return config.id;
}

export async function updateConfig(
  tx: Tx,
  secrets: Secrets,
  author: Author,
  id: number,
  changes: Partial<NewApiConfig>,
): Promise<void> {
  const config = await lockConfig(tx, author, id);
  const { name, isActive, whatsappId = config.channel_id } = changes;
  if (whatsappId !== config.channel_id) await channelToSendBy(tx, author.tenantId, whatsappId);
  await tx.update(apiConfigs, config, { name, is_active: isActive, channel_id: whatsappId });
  await saveCallback(tx, secrets, config, changes);
  await audit(tx, author, 'api-config.changed', id);
}

export async function renewToken(tx: Tx, author: Author, id: number, token: string): Promise<void> {
  const config = await lockConfig(tx, author, id);
  await tx.update(apiConfigs, config, { token_hash: fingerprint(token), renewed_at: tx.now });
  await audit(tx, author, 'api-config.renewed', id, { name: config.name });
}

export async function deleteConfig(tx: Tx, secrets: Secrets, author: Author, id: number) {
  const config = await lockConfig(tx, author, id);
  await saveCallback(tx, secrets, config, { url: null });
  await tx.table(apiConfigs, author.tenantId).where({ id }).delete();
  await audit(tx, author, 'api-config.deleted', id, { name: config.name });
}

export async function listSendings(db: Reader, configId: number, pageNumber: number) {
  const size = externalLimits.logPerPage;
  const rows = await db.all<
    MessageRow & { external_key: string | null; contact_id: number; name: string }
  >(sql`
    select m.*, s.external_key, v.contact_id, c.name from api_sendings s join messages m on m.id = s.message_id
    join conversations v on v.id = s.conversation_id join contacts c on c.id = v.contact_id
    where s.api_config_id = ${configId} order by s.id desc limit ${size + 1} offset ${(pageNumber - 1) * size}`);
  return {
    hasMore: rows.length > size,
    messages: rows.slice(0, size).map((row) => ({
      id: row.id,
      contact: { id: row.contact_id, name: row.name },
      kind: row.kind,
      body: previewOf(row),
      externalKey: row.external_key,
      status: row.status,
      failure: fromJson(row.failure),
      createdAt: iso(row.created_at),
    })),
  };
}
