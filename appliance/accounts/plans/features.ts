import { Editions } from '../../contract/editions.ts';
import type { ClosedFeatures, FeatureName } from '../../contract/features.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import { fromJson, type Json } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { PlatformOption } from '../platform-options.ts';

export const editions = new PlatformOption('editions', Editions, { premium: [], reseller: [] });

interface Standing {
  hidden_features: Json<FeatureName[]>;
  /** Null without a plan, which means no limits. */
  is_premium: boolean | null;
  reseller_id: number | null;
}

/** Where several reasons hold, the one that is hardest for the company to mend wins. */
export async function closedFeaturesOf(db: Reader, tenantId: number): Promise<ClosedFeatures> {
  const closed: ClosedFeatures = {};
  if (tenantId === MAIN_TENANT_ID) return closed;
  const company = await db.first<Standing>(sql`
    select t.hidden_features, p.is_premium, r.reseller_id from tenants t
    left join plans p on p.id = t.plan_id left join reseller_clients r on r.tenant_id = t.id
    where t.id = ${tenantId}`);
  if (!company) return closed;
  const { premium, reseller } = await editions.read(db);
  if (company.reseller_id === null)
    for (const feature of reseller) closed[feature] = 'ERR_NO_PERMISSION_RESELLER';
  if (company.is_premium === false)
    for (const feature of premium) closed[feature] = 'ERR_NO_PERMISSION_PREMIUM';
  for (const feature of fromJson(company.hidden_features)) closed[feature] = 'ERR_NO_PERMISSION';
  return closed;
}
