import { whereaboutsOf } from '../../accounts/sessions/devices.ts';
import type { Doorway } from '../../accounts/sessions/doorway.ts';
import { startSession } from '../../accounts/sessions/sessions.ts';
import { createTenant } from '../../accounts/tenants/create.ts';
import { tenants } from '../../accounts/tenants/tenants.ts';
import { hashPassword } from '../../accounts/users/passwords.ts';
import { Refusal } from '../../contract/errors.ts';
import * as api from '../../contract/signup.ts';
import { readTypedPhone } from '../../desk/contacts/phones.ts';
import { subscriberOf } from '../../platform/addresses.ts';
import { DAY, dayIn, HOUR } from '../../platform/clock.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { signupOption } from './options.ts';
import { publicPlans } from './present.ts';

export function signupRoutes({ db, rates }: Platform, doorway: Doorway) {
  // A try that is refused may be a probe for who has an account, so those are rationed too.
  const triesByAddress = rates.exact('signup.tries', 20, HOUR);
  const signupsByAddress = rates.exact('signup.address', 5, DAY);
  const signups = rates.exact('signup.all', 100, HOUR);

  return [
    route(api.listPublicPlans, async () => {
      const { isOpen, trialDays } = await signupOption.read(db);
      const plans = (isOpen ? await publicPlans(db) : []).map((plan) => ({
        id: plan.id,
        name: plan.name,
        maxUsers: plan.max_users,
        maxConnections: plan.max_connections,
        value: plan.price_cents / 100,
      }));
      return { plans, trialDays };
    }),

    route(api.signUp, async (call) => {
      const { address, body } = call;
      const { isOpen, trialDays } = await signupOption.read(db);
      if (!isOpen) throw new Refusal('ERR_USER_CREATION_DISABLED');
      await triesByAddress.spend(subscriberOf(address));
      const phone = readTypedPhone(body.whatsapp, body.country);
      if (!phone) throw new Refusal('ERR_INVALID_PHONE', { field: 'whatsapp' });
      const founding = { ...body, passwordHash: await hashPassword(body.password) };

      await signupsByAddress.spend(subscriberOf(address));
      try {
        await signups.spend('all');
        const session = await db.write(async (tx) => {
          const plan = (await publicPlans(tx)).find(({ id }) => id === body.planId);
          if (!plan) throw new Refusal('ERR_PLAN_NOT_OFFERED', { field: 'planId' });
          const admin = await createTenant(tx, { source: 'web', address }, founding, plan);
          const due_date = dayIn(body.timeZone, tx.now + trialDays * DAY);
          await tx.update(tenants, { id: admin.tenant_id }, { phone, email: body.email, due_date });
          return startSession(tx, admin, whereaboutsOf(call));
        });
        return await doorway.welcome(call, session);
      } catch (error) {
        await signupsByAddress.refund(subscriberOf(address));
        if (!(error instanceof Refusal && error.code === 'ERR_RATE_LIMITED'))
          await signups.refund('all');
        throw error;
      }
    }),
  ];
}
