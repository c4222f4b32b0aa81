import { Refusal } from '../../contract/errors.ts';
import { SECOND } from '../clock.ts';

/** At most `points` for each key in each window, which starts with the key's first use. */
export interface RateLimit {
  /** Being refused costs nothing, so knocking does not keep a shared address locked out. */
  spend(key: string | number, points?: number): Promise<void>;
}

export interface RefundableLimit extends RateLimit {
  refund(key: string | number): Promise<void>;
}

export interface Allowance {
  name: string;
  points: number;
  /** In milliseconds, by the wall clock. */
  window: number;
}

export const tooOften = (endsAt: number) =>
  new Refusal('ERR_RATE_LIMITED', {
    retryAfterSeconds: Math.max(1, Math.ceil((endsAt - Date.now()) / SECOND)),
  });
