import { audit, type Author } from '../../accounts/audit/audit.ts';
import { lockUser } from '../../accounts/users/queries.ts';
import {
  PbxSettings,
  type PhoneSettings,
  type PhoneSettingsInput,
} from '../../contract/call-lines.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Secrets } from '../../platform/secrets.ts';
import { phoneSettings, type PhoneSettingsRow } from '../tables.ts';
import { announceLines, missing } from './actions.ts';

const ownerOf = (userId: number) => `pbx:${userId}`;

export const phoneSettingsOf = async (
  db: Reader,
  tenantId: number,
  userId: number,
): Promise<PhoneSettingsRow> =>
  (await db.table(phoneSettings, tenantId).where({ user_id: userId }).first()) ?? {
    tenant_id: tenantId,
    user_id: userId,
    is_denied: false,
    pbx: null,
    secret: null,
  };

export const presentPhoneSettings = (row: PhoneSettingsRow): PhoneSettings => ({
  isDenied: row.is_denied,
  pbx: fromJson(row.pbx),
});

/** The browser registers with the PBX itself, so this is the one secret that leaves: to its own user. */
export function pbxAccountOf(secrets: Secrets, row: PhoneSettingsRow) {
  const pbx = fromJson(row.pbx);
  if (!pbx || row.is_denied) return null;
  return {
    socket: `wss://${pbx.server}:${pbx.port}${pbx.path}`,
    uri: `sip:${pbx.user}@${pbx.server}`,
    password: secrets.open(ownerOf(row.user_id), row.secret ?? '') ?? '',
  };
}

export async function setPhoneSettings(
  tx: Tx,
  secrets: Secrets,
  author: Author,
  userId: number,
  { isDenied, pbx }: PhoneSettingsInput,
): Promise<PhoneSettingsRow> {
  const { tenantId } = author;
  const user = await lockUser(tx, tenantId, userId);
  const before = await phoneSettingsOf(tx, tenantId, userId);
  const kept = pbx && fromJson(before.pbx)?.server === pbx.server ? before.secret : null;
  const secret = pbx?.password ? secrets.seal(ownerOf(userId), pbx.password) : kept;
  if (pbx && !secret) throw missing('pbx.password');
  await tx.table(phoneSettings, tenantId).where({ user_id: userId }).delete();
  await audit(tx, author, 'user.changed', userId, { name: user.name, fields: ['phone'] });
  announceLines(tx, tenantId);
  return tx.insert(phoneSettings, {
    ...before,
    is_denied: isDenied,
    pbx: pbx && toJson(PbxSettings.parse(pbx)),
    secret,
  });
}
