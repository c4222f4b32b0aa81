import { requirePlan } from '../../accounts/plans/gate.ts';
import { isInGoodStanding } from '../../accounts/tenants/standing.ts';
import type { TenantRow } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Desk } from '../../desk/desk.ts';
import { MINUTE } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { bearerOf, type Call } from '../../platform/http/call.ts';
import { fingerprint } from '../../platform/secrets.ts';
import type { ApiConfigRow } from './tables.ts';

/** Another system, known by its token. */
export interface Caller {
  tenantId: number;
  config: ApiConfigRow;
  /** The company's, which completes a number that lacks its country code. */
  country: string;
}

/** Checks what a user's request has checked, in the same order: credential, rate, plan. */
export function admission({ db, clock, rates, config: settings }: Desk) {
  const perToken = settings.apiRate > 0 ? rates.quick('api-token', settings.apiRate, MINUTE) : null;
  return async ({ request, params }: Call & { params: { id: number } }): Promise<Caller> => {
    const config = await db.first<ApiConfigRow & Pick<TenantRow, 'status' | 'country'>>(sql`
      select a.*, t.status, t.country from api_configs a join tenants t on t.id = a.tenant_id
      where a.token_hash = ${fingerprint(bearerOf(request) ?? '')}`);
    if (!config) throw new Refusal('ERR_API_TOKEN_INVALID');
    await perToken?.spend(config.id);
    const { tenant_id: tenantId, country } = config;
    if (config.id !== params.id) throw new Refusal('ERR_API_CONFIG_NOT_FOUND');
    if (config.status !== 'active') throw new Refusal('ERR_TENANT_SUSPENDED');
    if (!(await isInGoodStanding(db, tenantId, clock.now()))) throw new Refusal('ERR_PLAN_EXPIRED');
    await requirePlan(db, tenantId, 'integrations');
    if (!config.is_active) throw new Refusal('ERR_API_CONFIG_INACTIVE');
    return { tenantId, config, country };
  };
}
