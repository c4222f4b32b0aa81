import { operatorIn } from '../accounts/audit/audit.ts';
import { purgeTenant } from '../accounts/tenants/purge.ts';
import { changeStanding } from '../accounts/tenants/standing.ts';
import { tenantOf, type TenantRow } from '../accounts/tenants/tenants.ts';
import { MAIN_TENANT_ID } from '../contract/tenants.ts';
import { sql } from '../platform/db/sql.ts';
import type { Platform } from '../platform/platform.ts';

interface Listed extends Pick<TenantRow, 'id' | 'name' | 'status'> {
  plan: string | null;
  dueDate: string | null;
  users: number;
  channels: number;
  tickets: number;
}

/** The operator's work on companies. */
export function companyTools(platform: Platform) {
  const { db } = platform;
  async function change(id: number, to: TenantRow['status']) {
    const { name, status } = await db.write((tx) =>
      changeStanding(tx, operatorIn(MAIN_TENANT_ID), id, to),
    );
    return { id, name, status };
  }
  return {
    list: () =>
      db.all<Listed>(sql`
        select t.id, t.name, t.status, p.name as plan, t.due_date as "dueDate",
          (select count(*) from users where tenant_id = t.id and is_active) as users,
          (select count(*) from channels where tenant_id = t.id and status <> 'archived') as channels,
          (select coalesce(sum(total), 0) from ticket_counts where tenant_id = t.id) as tickets
        from tenants t left join plans p on p.id = t.plan_id order by t.id`),
    nameOf: async (id: number) => (await tenantOf(db, id)).name,
    suspend: (id: number) => change(id, 'inactive'),
    resume: (id: number) => change(id, 'active'),
    /** If it is interrupted, a server finishes it. Its files go when a server next runs its jobs. */
    async delete(id: number, report: (done: number) => void = () => {}) {
      const { name } = await change(id, 'deleting');
      await purgeTenant(platform, id, report);
      return { id, name };
    },
  };
}
