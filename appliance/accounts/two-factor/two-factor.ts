import { Secret, TOTP } from 'otpauth';
import { Refusal } from '../../contract/errors.ts';
import type { Enrolment } from '../../contract/profile.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { audit, type Author } from '../audit/audit.ts';
import { brandOption } from '../brand.ts';
import { announceStaffList } from '../lists.ts';
import { endSessionsOf } from '../sessions/sessions.ts';
import { GuessLimit } from '../sessions/throttle.ts';
import { lockUser } from '../users/queries.ts';
import { users, type UserRow } from '../users/tables.ts';
import { issueRecoveryCodes, recoveryCodesOf, spendRecoveryCode } from './recovery-codes.ts';

const ownerOf = (user: UserRow) => `user:${user.id}:totp`;

/** Enrols users' authenticator apps and checks their codes, with one limit on guesses for every route. */
export class Authenticators {
  private readonly guesses: GuessLimit;

  constructor(private readonly platform: Platform) {
    this.guesses = new GuessLimit(platform.rates, 'ERR_TWO_FACTOR_INVALID');
  }

  /**
   * Runs an action, first spending a code if the user has two-factor login. They share a
   * transaction, so a code is not lost to an action that is refused.
   */
  writeWithCode<T>(
    user: UserRow,
    code: string | undefined,
    action: (tx: Tx, user: UserRow) => Promise<T>,
  ): Promise<T> {
    const write = () =>
      this.platform.db.write(async (tx) => {
        const locked = await lockUser(tx, user.tenant_id, user.id);
        if (locked.is_two_factor) await this.spend(tx, locked, code);
        return action(tx, locked);
      });
    return code === undefined ? write() : this.guesses.attempt(user.id, write);
  }

  async begin(tx: Tx, { tenant_id, id }: UserRow): Promise<Enrolment> {
    const user = await lockUser(tx, tenant_id, id);
    if (user.is_two_factor) throw new Refusal('ERR_TWO_FACTOR_ENABLED');
    const secret = new Secret({ size: 20 });
    await tx.update(users, user, {
      totp_secret: this.platform.secrets.seal(ownerOf(user), secret.base32),
      totp_step: 0,
    });
    const { name: issuer } = await brandOption.read(tx);
    const uri = new TOTP({ issuer, label: user.email, secret }).toString();
    return { secret: secret.base32, uri };
  }

  /** Gives the recovery codes. Sessions that were opened with the password alone end. */
  confirm(author: Author, { tenant_id, id }: UserRow, code: string, keptSessionId: number) {
    return this.guesses.attempt(id, () =>
      this.platform.db.write(async (tx) => {
        const user = await lockUser(tx, tenant_id, id);
        if (user.is_two_factor) throw new Refusal('ERR_TWO_FACTOR_ENABLED');
        await this.spend(tx, user, code);
        await tx.update(users, user, { is_two_factor: true });
        await endSessionsOf(tx, user, keptSessionId);
        await audit(tx, author, 'two-factor.enabled', id);
        announceStaffList(tx, tenant_id, 'users');
        return issueRecoveryCodes(tx, user);
      }),
    );
  }

  private async spend(tx: Tx, user: UserRow, code: string | undefined): Promise<void> {
    if (code === undefined) throw new Refusal('ERR_TWO_FACTOR_REQUIRED');
    const step = this.stepOf(user, code.replace(/\s/g, ''), tx.now);
    // Steps only rise, so a code that was seen over a shoulder is of no use.
    if (step > user.totp_step) await tx.update(users, user, { totp_step: step });
    else if (!(await spendRecoveryCode(tx, user, code)))
      throw new Refusal('ERR_TWO_FACTOR_INVALID', { field: 'code' });
  }

  /** The step that a code belongs to, allowing one step of drift each way; 0 if there is none. */
  private stepOf(user: UserRow, token: string, timestamp: number): number {
    const secret = user.totp_secret && this.platform.secrets.open(ownerOf(user), user.totp_secret);
    if (!secret || !/^\d{6}$/.test(token)) return 0;
    const totp = new TOTP({ secret });
    const drift = totp.validate({ token, timestamp, window: 1 });
    return drift === null ? 0 : totp.counter({ timestamp }) + drift;
  }
}

export async function forgetSecondFactor(tx: Tx, user: UserRow): Promise<UserRow> {
  await recoveryCodesOf(tx, user).delete();
  return tx.update(users, user, { totp_secret: null, is_two_factor: false });
}

function requireEnabled(user: UserRow): void {
  if (!user.is_two_factor) throw new Refusal('ERR_TWO_FACTOR_DISABLED');
}

export async function disableTwoFactor(tx: Tx, author: Author, user: UserRow): Promise<UserRow> {
  requireEnabled(user);
  await audit(tx, author, 'two-factor.disabled', user.id);
  announceStaffList(tx, user.tenant_id, 'users');
  return forgetSecondFactor(tx, user);
}

/** For a lost phone, which may still be logged in. */
export async function resetTwoFactor(tx: Tx, author: Author, id: number): Promise<UserRow> {
  // One's own takes both factors, so that an open session is not enough to remove it.
  if (id === author.userId) throw new Refusal('ERR_NO_PERMISSION');
  const user = await disableTwoFactor(tx, author, await lockUser(tx, author.tenantId, id));
  await endSessionsOf(tx, user);
  return user;
}

export async function renewRecoveryCodes(tx: Tx, author: Author, user: UserRow): Promise<string[]> {
  requireEnabled(user);
  await audit(tx, author, 'two-factor.codes-renewed', user.id);
  return issueRecoveryCodes(tx, user);
}
