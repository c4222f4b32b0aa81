import { authorOf } from '../../accounts/audit/audit.ts';
import * as api from '../../contract/sending.ts';
import { listChannels } from '../../desk/channels/queries.ts';
import type { Desk } from '../../desk/desk.ts';
import { iso } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import { route } from '../../platform/http/route.ts';
import { resumeBudget, setRules } from './budget.ts';
import { holdOf, lineOf, spentToday } from './line.ts';

export function budgetRoutes({ db, providers, clock }: Desk) {
  async function present(channelId: number): Promise<api.Budget> {
    const line = await lineOf(db, providers, channelId);
    const { id, name, type } = line.channel;
    const halt = fromJson(line.budget?.halt ?? null);
    return {
      ...line.rules,
      channel: { id, name, type },
      spentToday: spentToday(line, clock.now()),
      hold: await holdOf(db, line, clock.now()),
      halt: halt && { reason: halt.reason, detail: halt.detail, at: iso(halt.at) },
    };
  }

  return [
    route(api.listBudgets, async ({ actor }) => {
      const channels = await listChannels(db, actor.tenantId);
      const inUse = channels.filter(({ status }) => status !== 'archived');
      return { budgets: await Promise.all(inUse.map(({ id }) => present(id))) };
    }),

    route(api.updateBudget, async (call) => {
      await db.write((tx) => setRules(tx, authorOf(call), call.params.id, call.body));
      return present(call.params.id);
    }),

    route(api.resumeBudget, async (call) => {
      await db.write((tx) => resumeBudget(tx, authorOf(call), call.params.id));
      return present(call.params.id);
    }),
  ];
}
