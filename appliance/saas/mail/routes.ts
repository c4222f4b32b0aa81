import { authorOf } from '../../accounts/audit/audit.ts';
import { brandOption } from '../../accounts/brand.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { findUser } from '../../accounts/users/queries.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/site-admin.ts';
import { route } from '../../platform/http/route.ts';
import { describeError } from '../../platform/log.ts';
import type { Platform } from '../../platform/platform.ts';
import { smtpOption } from '../site/options.ts';
import { lettersIn } from './letters.ts';
import { sendMail } from './send.ts';

export function mailRoutes(platform: Platform) {
  const { db, secrets } = platform;
  return [
    route(api.setSmtp, async (call) => {
      const { password: given, ...smtp } = call.body;
      const isSameHost = (await smtpOption.read(db))?.host === smtp.host;
      const password = given ?? (isSameHost ? await smtpOption.secret(db, secrets) : null);
      if (smtp.user && !password)
        throw new Refusal('ERR_SECRET_NEEDED', { field: 'password' }, 'password');

      const { tenantId, userId } = call.actor;
      const letter = lettersIn[(await tenantOf(db, tenantId)).language].test(
        (await brandOption.read(db)).name,
      );
      await sendMail(platform, smtp, password, {
        ...letter,
        to: (await findUser(db, tenantId, userId)).email,
      }).catch((error: unknown) => {
        const detail = describeError(error);
        throw error instanceof Refusal
          ? error
          : new Refusal('ERR_MAIL_REFUSED', { detail }, detail);
      });
      await db.write(async (tx) => {
        await smtpOption.save(tx, authorOf(call), { ...smtp, failure: null });
        await smtpOption.saveSecret(tx, secrets, password);
      });
      return done;
    }),

    route(api.removeSmtp, (call) =>
      db.write(async (tx) => {
        await smtpOption.save(tx, authorOf(call), null);
        await smtpOption.saveSecret(tx, secrets, null);
        return done;
      }),
    ),
  ];
}
