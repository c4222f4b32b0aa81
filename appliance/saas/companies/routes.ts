import { authorOf } from '../../accounts/audit/audit.ts';
import { tenantPurgeSweep } from '../../accounts/tenants/purge.ts';
import { changeStanding } from '../../accounts/tenants/standing.ts';
import { hashPassword } from '../../accounts/users/passwords.ts';
import * as api from '../../contract/companies.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import { announceList } from '../../desk/lists.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { addMonth, changeCompany, foundCompany, hideFeatures } from './actions.ts';
import { companiesWhere } from './queries.ts';

export function companyRoutes(platform: Platform) {
  const { db, clock } = platform;
  const purge = tenantPurgeSweep(platform).job;

  /** Runs an action, and gives its company as it now is. */
  const change = (action: (tx: Tx) => Promise<number>) =>
    db.write(async (tx) => {
      const id = await action(tx);
      const [company] = await companiesWhere(tx, tx.now, sql`t.id = ${id}`);
      if (!company) throw new Refusal('ERR_NO_TENANT_FOUND');
      announceList(tx, MAIN_TENANT_ID, 'companies');
      return company;
    });

  return [
    route(api.listCompanies, async ({ query: { status, expired } }) => {
      const found = await companiesWhere(db, clock.now(), status && sql`t.status = ${status}`);
      return { tenants: found.filter((one) => one.expired === (expired ?? one.expired)) };
    }),

    route(api.createCompany, async (call) => {
      const passwordHash = await hashPassword(call.body.password);
      return change((tx) => foundCompany(tx, authorOf(call), call.body, passwordHash));
    }),

    route(api.updateCompany, (call) =>
      change((tx) => changeCompany(tx, authorOf(call), call.params.id, call.body)),
    ),

    route(api.setCompanyStatus, (call) =>
      change(
        async (tx) =>
          (await changeStanding(tx, authorOf(call), call.params.id, call.body.status)).id,
      ),
    ),

    route(api.addMonth, (call) => change((tx) => addMonth(tx, authorOf(call), call.params.id))),

    route(api.setMenuPermissions, (call) =>
      change((tx) => hideFeatures(tx, authorOf(call), call.params.id, call.body.hiddenFeatures)),
    ),

    route(api.deleteCompany, async (call) => {
      await change(async (tx) => {
        const { id } = await changeStanding(tx, authorOf(call), call.params.id, 'deleting');
        tx.enqueue(purge, null);
        return id;
      });
      return done;
    }),
  ];
}
