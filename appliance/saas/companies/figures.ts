import { planOf } from '../../accounts/plans/plans.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import * as api from '../../contract/companies.ts';
import { MB } from '../../contract/limits.ts';
import { iso } from '../../platform/clock.ts';
import { databaseBytes } from '../../platform/db/catalogue.ts';
import { sql } from '../../platform/db/sql.ts';
import { route } from '../../platform/http/route.ts';
import { cpuNow, diskOf, memoryNow } from '../../platform/machine.ts';
import { version } from '../../platform/package.ts';
import type { Platform } from '../../platform/platform.ts';
import { storageUsedBy } from '../storage/usage.ts';
import { companiesWhere, latestVisits, totalsOf } from './queries.ts';

export const figureRoutes = ({ db, clock, config }: Platform) => [
  route(api.getCompanyStats, async ({ params }) => {
    const { id } = await tenantOf(db, params.id);
    const latest = await db.first<{ at: number | null }>(
      sql`select max(last_login_at) as at from users where tenant_id = ${id}`,
    );
    return {
      ...(await totalsOf(db, id)),
      lastLoginAt: iso(latest?.at ?? null),
      visits: await latestVisits(db, id),
    };
  }),

  route(api.getCompanyStorage, async ({ params }) => {
    const { id } = await tenantOf(db, params.id);
    const megabytes = (await planOf(db, id))?.storage_mb;
    return {
      usedBytes: await storageUsedBy(db, id),
      quotaBytes: megabytes ? megabytes * MB : null,
    };
  }),

  route(api.countUsers, async () => ({
    total: await db.count(sql`select count(*) as count from users where is_active`),
  })),

  route(api.getOverview, async () => {
    const all = await companiesWhere(db, clock.now(), sql`t.status <> 'deleting'`);
    const open = all.filter(({ status }) => status === 'active');
    const expired = open.filter((company) => company.expired).length;
    return {
      ...(await totalsOf(db)),
      companies: {
        total: all.length,
        active: open.length - expired,
        expired,
        inactive: all.length - open.length,
      },
    };
  }),

  route(api.getServer, async () => ({
    version,
    uptimeSeconds: Math.floor(process.uptime()),
    memory: memoryNow(),
    cpu: await cpuNow(),
    disk: await diskOf(config.home),
    databaseBytes: await databaseBytes(db),
  })),
];
