import { changeAccess, changeAccessWhere } from '../../accounts/access/changes.ts';
import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { editions } from '../../accounts/plans/features.ts';
import * as api from '../../contract/editions.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import { announceList } from '../../desk/lists.ts';
import { iso } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { fingerprint, randomToken } from '../../platform/secrets.ts';

interface TokenRow {
  id: number;
  /** The reseller's. */
  name: string;
  token_hash: string;
  created_at: number;
}

export const resellerTokens = defineTable<TokenRow>('reseller_tokens', {
  tenant: null,
  secrets: ['token_hash'],
  retention: 'forever',
});

/** Which token each company entered. */
export const resellerClients = defineTable<{ tenant_id: number; reseller_id: number }>(
  'reseller_clients',
  { tenant: 'tenant_id', key: ['tenant_id'], retention: 'forever' },
);

export const editionRoutes = ({ db }: Platform) => [
  route(api.getEditions, () => editions.read(db)),

  route(api.setEditions, (call) =>
    db.write(async (tx) => {
      await changeAccessWhere(tx, sql`true`);
      return editions.save(tx, authorOf(call), call.body);
    }),
  ),

  route(api.listResellerTokens, async () => {
    const rows = await db.all<TokenRow & { companies: number }>(sql`
      select r.*, (select count(*) from reseller_clients where reseller_id = r.id) as companies
      from reseller_tokens r order by id`);
    return {
      tokens: rows.map(({ id, name, companies, created_at }) => ({
        id,
        name,
        companies,
        createdAt: iso(created_at),
      })),
    };
  }),

  route(api.issueResellerToken, (call) =>
    db.write(async (tx) => {
      const [{ name }, token] = [call.body, randomToken()];
      const { id } = await tx.insert(resellerTokens, {
        name,
        token_hash: fingerprint(token),
        created_at: tx.now,
      });
      await audit(tx, authorOf(call), 'reseller-token.issued', id, { name });
      return { id, token };
    }),
  ),

  route(api.revokeResellerToken, (call) =>
    db.write(async (tx) => {
      const { id } = call.params;
      const token = await tx.lock(resellerTokens, sql`id = ${id}`);
      if (!token) throw new Refusal('ERR_NO_RESELLER_TOKEN_FOUND');
      await changeAccessWhere(
        tx,
        sql`id in (select tenant_id from reseller_clients where reseller_id = ${id})`,
      );
      await tx.acrossTenants(resellerTokens).where({ id }).delete();
      await audit(tx, authorOf(call), 'reseller-token.revoked', id, { name: token.name });
      return done;
    }),
  ),

  route(api.enterResellerToken, (call) =>
    db.write(async (tx) => {
      const { tenantId } = call.actor;
      const token = await tx.lock(
        resellerTokens,
        sql`token_hash = ${fingerprint(call.body.token)}`,
        'share',
      );
      if (!token) throw new Refusal('ERR_RESELLER_TOKEN_INVALID', { field: 'token' });
      await changeAccess(tx, tenantId);
      await tx.table(resellerClients, tenantId).delete();
      await tx.insertAll(resellerClients, [{ tenant_id: tenantId, reseller_id: token.id }]);
      await audit(tx, authorOf(call), 'reseller-token.entered', token.id);
      announceList(tx, MAIN_TENANT_ID, 'companies');
      return done;
    }),
  ),
];
