import { randomInt } from 'node:crypto';
import { authorOf } from '../../accounts/audit/audit.ts';
import { brandOption } from '../../accounts/brand.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { updateUser } from '../../accounts/users/actions.ts';
import { hashPassword } from '../../accounts/users/passwords.ts';
import { users } from '../../accounts/users/tables.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/signup.ts';
import { subscriberOf } from '../../platform/addresses.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { route } from '../../platform/http/route.ts';
import { defineJob, worker } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Secrets } from '../../platform/secrets.ts';
import { smtpOption } from '../site/options.ts';
import { lettersIn } from './letters.ts';
import { queueMail } from './send.ts';

const MINUTES = 20;
const MOST_GUESSES = 5;

interface RecoveryRow {
  id: number;
  tenant_id: number;
  user_id: number;
  /** Where the code went. It is void once the account has another address. */
  email: string;
  token_hash: string;
  guesses: number;
  expires_at: number;
}

export const passwordRecoveries = defineTable<RecoveryRow>('password_recoveries', {
  tenant: 'tenant_id',
  secrets: ['token_hash'],
  retention: { from: 'expires_at', days: 0 },
});

/** The account is looked up by a job, so that not even the time of the answer shows whether it exists. */
const issueCode = defineJob<string>('mail.recovery', { concurrency: 4 });

/** Keyed, since a plain hash of so few digits is undone at once. */
const hashOf = (secrets: Secrets, email: string, code: string) =>
  secrets.derive('recovery', `${email} ${code}`);

const lockAccount = (tx: Tx, email: string) =>
  tx.lock(users, sql`email = ${email} and is_active and deleted_at is null`);

export const recoveryWorker = ({ db, secrets }: Platform) =>
  worker(issueCode, {
    run: (email) =>
      db.write(async (tx) => {
        const user = await lockAccount(tx, email);
        if (!user) return;
        const code = String(randomInt(10 ** api.RECOVERY_CODE_DIGITS)).padStart(
          api.RECOVERY_CODE_DIGITS,
          '0',
        );
        await tx.table(passwordRecoveries, user.tenant_id).where({ user_id: user.id }).delete();
        await tx.insert(passwordRecoveries, {
          tenant_id: user.tenant_id,
          user_id: user.id,
          email,
          token_hash: hashOf(secrets, email, code),
          expires_at: tx.now + MINUTES * MINUTE,
        });
        const letter = lettersIn[(await tenantOf(tx, user.tenant_id)).language].recovery(
          (await brandOption.read(tx)).name,
          code,
          MINUTES,
        );
        await queueMail(tx, secrets, { ...letter, to: email });
      }),
  });

export function recoveryRoutes({ db, secrets, rates }: Platform) {
  const byAddress = rates.exact('recovery.address', 60, HOUR);
  const codesByEmail = rates.exact('recovery.email', 4, HOUR);

  return [
    route(api.askForRecovery, async ({ address, body }) => {
      if (!(await smtpOption.read(db))) throw new Refusal('ERR_NO_MAIL');
      await byAddress.spend(subscriberOf(address));
      await codesByEmail.spend(body.email);
      await db.write(async (tx) => tx.enqueue(issueCode, body.email));
      return done;
    }),

    route(api.recoverPassword, async ({ address, body: { email, code, password } }) => {
      await byAddress.spend(subscriberOf(address));
      const passwordHash = await hashPassword(password);
      // A wrong guess is counted in a commit, so the refusal comes after it.
      const isRight = await db.write(async (tx) => {
        const recovery = await tx.first<RecoveryRow>(sql`
          update password_recoveries set guesses = guesses + 1
          where user_id = (select id from users where email = ${email} and is_active and deleted_at is null)
            and email = ${email} and guesses < ${MOST_GUESSES} and expires_at > ${tx.now} returning *`);
        if (recovery?.token_hash !== hashOf(secrets, email, code.replace(/\D/g, ''))) return false;
        const { id, tenant_id: tenantId, user_id: userId } = recovery;
        await tx.table(passwordRecoveries, tenantId).where({ id }).delete();
        await updateUser(tx, authorOf({ actor: { tenantId, userId }, address }), userId, {
          passwordHash,
        });
        return true;
      });
      if (!isRight) throw new Refusal('ERR_RECOVERY_CODE_INVALID', { field: 'code' });
      return done;
    }),
  ];
}
