import * as api from '../../contract/auth.ts';
import { Refusal } from '../../contract/errors.ts';
import { subscriberOf } from '../../platform/addresses.ts';
import { MINUTE } from '../../platform/clock.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { authorOf } from '../audit/audit.ts';
import { whereaboutsOf } from '../sessions/devices.ts';
import type { Doorway } from '../sessions/doorway.ts';
import { startSession } from '../sessions/sessions.ts';
import { createMainTenant } from '../tenants/create.ts';
import { isSetUp, tenantOf } from '../tenants/tenants.ts';
import type { Authenticators } from '../two-factor/two-factor.ts';
import { updateUser } from '../users/actions.ts';
import { hashPassword } from '../users/passwords.ts';
import { findUser } from '../users/queries.ts';
import { findLink, spendLink } from './links.ts';

export function setupRoutes(
  { db, clock, rates }: Platform,
  doorway: Doorway,
  authenticators: Authenticators,
) {
  const perAddress = rates.exact('setup', 300, 15 * MINUTE);

  async function openLink({ address, body }: { address: string; body: { tokenSetup: string } }) {
    await perAddress.spend(subscriberOf(address));
    const link = await findLink(db, body.tokenSetup, clock.now());
    return {
      link,
      user:
        link.tenant_id && link.user_id ? await findUser(db, link.tenant_id, link.user_id) : null,
    };
  }

  return [
    route(api.getSetupStatus, async () => ({ ready: await isSetUp(db) })),

    route(api.inspectSetupLink, async (call) => {
      const { user } = await openLink(call);
      if (!user) return { purpose: 'company' as const };
      const { name: company } = await tenantOf(db, user.tenant_id);
      return {
        purpose: 'password' as const,
        name: user.name,
        email: user.email,
        company,
        twoFactor: user.is_two_factor,
      };
    }),

    route(api.setUpCompany, async (call) => {
      const { link, user } = await openLink(call);
      if (user) throw new Refusal('ERR_SETUP_LINK_INVALID');
      const founding = { ...call.body, passwordHash: await hashPassword(call.body.password) };
      const session = await db.write(async (tx) => {
        await spendLink(tx, link);
        const admin = await createMainTenant(
          tx,
          { source: 'web', address: call.address },
          founding,
        );
        return startSession(tx, admin, whereaboutsOf(call));
      });
      return doorway.welcome(call, session);
    }),

    route(api.setUpPassword, async (call) => {
      const { link, user } = await openLink(call);
      if (!user) throw new Refusal('ERR_SETUP_LINK_INVALID');
      const passwordHash = await hashPassword(call.body.password);
      const author = authorOf({
        actor: { tenantId: user.tenant_id, userId: user.id },
        address: call.address,
      });
      const session = await authenticators.writeWithCode(user, call.body.code, async (tx) => {
        await spendLink(tx, link);
        return startSession(
          tx,
          await updateUser(tx, author, user.id, { passwordHash }),
          whereaboutsOf(call),
        );
      });
      return doorway.welcome(call, session);
    }),
  ];
}
