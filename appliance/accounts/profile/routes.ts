import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/profile.ts';
import { resetTwoFactor } from '../../contract/users.ts';
import type { Actor } from '../../platform/actor.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { authorOf } from '../audit/audit.ts';
import { setPaused } from '../presence/presence.ts';
import type { Doorway } from '../sessions/doorway.ts';
import { GuessLimit } from '../sessions/throttle.ts';
import { recoveryCodesOf } from '../two-factor/recovery-codes.ts';
import * as twoFactor from '../two-factor/two-factor.ts';
import { changeOwnPassword, updateUser } from '../users/actions.ts';
import { hashPassword, isPassword } from '../users/passwords.ts';
import { findUser, presentUser } from '../users/queries.ts';

export function profileRoutes(
  { db, rates }: Platform,
  doorway: Doorway,
  authenticators: twoFactor.Authenticators,
) {
  const guesses = new GuessLimit(rates, 'ERR_WRONG_PASSWORD');
  const self = (actor: Actor) => findUser(db, actor.tenantId, actor.userId);

  /** The caller, once they have shown that they are not someone at an unlocked screen. */
  const provenSelf = ({ actor, body }: { actor: Actor; body: { currentPassword: string } }) =>
    guesses.attempt(actor.userId, async () => {
      const user = await self(actor);
      if (await isPassword(user.password_hash, body.currentPassword)) return user;
      throw new Refusal('ERR_WRONG_PASSWORD', { field: 'currentPassword' });
    });

  return [
    route(api.updateProfile, async (call) => {
      const { actor, body } = call;
      if (body.name !== actor.name)
        await db.write((tx) => updateUser(tx, authorOf(call), actor.userId, { name: body.name }));
      return doorway.presentAccount(actor);
    }),

    route(api.setPause, async ({ actor, body }) => {
      await db.write((tx) => setPaused(tx, actor, body.isPaused));
      return doorway.presentAccount(actor);
    }),

    route(api.changePassword, async (call) => {
      const user = await provenSelf(call);
      const hash = await hashPassword(call.body.password);
      await db.write((tx) =>
        changeOwnPassword(tx, authorOf(call), user, hash, call.actor.sessionId),
      );
      return done;
    }),

    route(api.getTwoFactor, async ({ actor }) => {
      const user = await self(actor);
      const codes = await recoveryCodesOf(db, user);
      return { enabled: user.is_two_factor, recoveryCodesLeft: codes.length };
    }),

    route(api.beginTwoFactor, async (call) => {
      const user = await provenSelf(call);
      return db.write((tx) => authenticators.begin(tx, user));
    }),

    route(api.confirmTwoFactor, async (call) => ({
      recoveryCodes: await authenticators.confirm(
        authorOf(call),
        await self(call.actor),
        call.body.code,
        call.actor.sessionId,
      ),
    })),

    route(api.renewRecoveryCodes, async (call) => ({
      recoveryCodes: await authenticators.writeWithCode(
        await provenSelf(call),
        call.body.code,
        (tx, user) => twoFactor.renewRecoveryCodes(tx, authorOf(call), user),
      ),
    })),

    route(api.disableTwoFactor, async (call) => {
      await authenticators.writeWithCode(await provenSelf(call), call.body.code, (tx, user) =>
        twoFactor.disableTwoFactor(tx, authorOf(call), user),
      );
      return done;
    }),

    route(resetTwoFactor, async (call) =>
      presentUser(
        db,
        await db.write((tx) => twoFactor.resetTwoFactor(tx, authorOf(call), call.params.id)),
      ),
    ),
  ];
}
