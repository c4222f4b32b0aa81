import { audit, authorOf, supportIn } from '../../accounts/audit/audit.ts';
import type { Doorway } from '../../accounts/sessions/doorway.ts';
import { startVisit } from '../../accounts/sessions/visits.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { updateUser } from '../../accounts/users/actions.ts';
import { hashPassword } from '../../accounts/users/passwords.ts';
import { listUsers, userPresenter } from '../../accounts/users/queries.ts';
import { users } from '../../accounts/users/tables.ts';
import * as api from '../../contract/companies.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import { restartChannel } from '../../desk/channels/actions.ts';
import { channels } from '../../desk/channels/tables.ts';
import type { Desk } from '../../desk/desk.ts';
import { route } from '../../platform/http/route.ts';

/** What the platform's staff do inside a company. Both companies' audits record it. */
export function supportRoutes(desk: Desk, doorway: Doorway) {
  const { db } = desk;
  const inUse = () => db.acrossTenants(channels).whereNot({ status: 'archived' });

  return [
    route(api.listCompanyUsers, async ({ params }) => {
      const { id } = await tenantOf(db, params.id);
      return { users: (await listUsers(db, id)).map(await userPresenter(db, id)) };
    }),

    route(api.setUserPassword, async (call) => {
      const user = await db.acrossTenants(users).where({ id: call.params.id }).first();
      if (!user) throw new Refusal('ERR_NO_USER_FOUND');
      const { id, tenant_id: tenantId } = user;
      const passwordHash = await hashPassword(call.body.password);
      await db.write(async (tx) => {
        await updateUser(tx, supportIn(tenantId, call), id, { passwordHash }, call.actor.sessionId);
        await audit(tx, authorOf(call), 'support.password-changed', id, { tenantId });
      });
      return done;
    }),

    route(api.listCompanyChannels, async ({ query: { tenantId } }) => {
      const rows = await inUse()
        .where(tenantId ? { tenant_id: tenantId } : {})
        .orderBy('id');
      return {
        channels: rows.map(({ id, name, type, status, tenant_id }) => ({
          id,
          name,
          type,
          status,
          tenantId: tenant_id,
        })),
      };
    }),

    route(api.restartCompanyChannel, async (call) => {
      const channel = await inUse().where({ id: call.body.whatsappId }).first();
      if (!channel) throw new Refusal('ERR_NO_WAPP_FOUND');
      const { id, tenant_id: tenantId } = channel;
      await db.write(async (tx) => {
        await restartChannel(tx, desk, supportIn(tenantId, call), id);
        await audit(tx, authorOf(call), 'support.channel-restarted', id, { tenantId });
      });
      return done;
    }),

    route(api.enterCompany, async (call) =>
      doorway.welcome(call, { id: await db.write((tx) => startVisit(tx, call, call.params.id)) }),
    ),
  ];
}
