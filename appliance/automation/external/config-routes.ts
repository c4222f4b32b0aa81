import { authorOf } from '../../accounts/audit/audit.ts';
import * as api from '../../contract/api-configs.ts';
import { done } from '../../contract/fields.ts';
import type { Desk } from '../../desk/desk.ts';
import { route } from '../../platform/http/route.ts';
import { randomToken } from '../../platform/secrets.ts';
import {
  createConfig,
  deleteConfig,
  listConfigs,
  listSendings,
  renewToken,
  showConfig,
  updateConfig,
} from './configs.ts';

/** The prefix lets people, and scanners of leaked secrets, tell what it is. */
const newToken = () => `balcao_${randomToken()}`;

export function apiConfigRoutes(desk: Desk) {
  const { db, secrets } = desk;
  return [
    route(api.listApiConfigs, async ({ actor }) => ({
      apiConfigs: await listConfigs(desk, actor.tenantId),
    })),

    route(api.createApiConfig, async (call) => {
      const token = newToken();
      const id = await db.write((tx) =>
        createConfig(tx, secrets, authorOf(call), call.body, token),
      );
      return { ...(await showConfig(desk, call.actor.tenantId, id)), token };
    }),

    route(api.updateApiConfig, async (call) => {
      const { id } = call.params;
      await db.write((tx) => updateConfig(tx, secrets, authorOf(call), id, call.body));
      return showConfig(desk, call.actor.tenantId, id);
    }),

    route(api.renewApiToken, async (call) => {
      const token = newToken();
      await db.write((tx) => renewToken(tx, authorOf(call), call.params.id, token));
      return { ...(await showConfig(desk, call.actor.tenantId, call.params.id)), token };
    }),

    route(api.deleteApiConfig, async (call) => {
      await db.write((tx) => deleteConfig(tx, secrets, authorOf(call), call.params.id));
      return done;
    }),

    route(api.listApiSendings, async ({ actor, params, query }) =>
      listSendings(db, (await showConfig(desk, actor.tenantId, params.id)).id, query.pageNumber),
    ),
  ];
}
