import { Refusal, type ErrorCode } from '../../contract/errors.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { RefundableLimit } from '../../platform/rates/limit.ts';
import type { Rates } from '../../platform/rates/rates.ts';

const WINDOW = 15 * MINUTE;

/**
 * Only failures count, so a whole office can log in from one address and mistype now and then.
 * The tightest limit is on one account from one address, so a stranger cannot easily lock its
 * owner out.
 */
export class LoginThrottle {
  private readonly perPair: RefundableLimit;
  private readonly perAccount: RefundableLimit;
  private readonly perAddress: RefundableLimit;

  private readonly turns = new Map<string, Promise<unknown>>();

  constructor(rates: Rates) {
    this.perPair = rates.exact('login.pair', 10, WINDOW);
    this.perAccount = rates.exact('login.account', 100, WINDOW);
    this.perAddress = rates.exact('login.address', 300, WINDOW);
  }

  /** Attempts at one account take turns, so that many right ones at once never look like guessing. */
  attempt<T>(email: string, address: string, check: () => Promise<T | null>): Promise<T | null> {
    const run = () => this.charge(email, address, check);
    const turn = this.turns.get(email)?.then(run, run) ?? run();
    this.turns.set(email, turn);
    return turn.finally(() => {
      if (this.turns.get(email) === turn) this.turns.delete(email);
    });
  }

  /** Pays first and is refunded on success, so that parallel guesses cannot slip under a limit. */
  private async charge<T>(
    email: string,
    address: string,
    check: () => Promise<T | null>,
  ): Promise<T | null> {
    const charges = [
      { limit: this.perPair, key: `${address} ${email}` },
      { limit: this.perAccount, key: email },
      { limit: this.perAddress, key: address },
    ];
    const paid: typeof charges = [];
    let guessedWrong = false;
    try {
      for (const charge of charges) {
        await charge.limit.spend(charge.key);
        paid.push(charge);
      }
      const result = await check();
      guessedWrong = result === null;
      return result;
    } finally {
      if (!guessedWrong) await Promise.all(paid.map(({ limit, key }) => limit.refund(key)));
    }
  }
}

/** For a secret that is asked of a user who is already known. Only the `wrong` refusal counts. */
export class GuessLimit {
  private readonly perUser: RefundableLimit;

  constructor(
    rates: Rates,
    private readonly wrong: ErrorCode,
  ) {
    this.perUser = rates.exact(wrong, 10, WINDOW);
  }

  async attempt<T>(userId: number, guess: () => Promise<T>): Promise<T> {
    await this.perUser.spend(userId);
    let guessedWrong = false;
    try {
      return await guess();
    } catch (error) {
      guessedWrong = error instanceof Refusal && error.code === this.wrong;
      throw error;
    } finally {
      if (!guessedWrong) await this.perUser.refund(userId);
    }
  }
}
