import { tooOften, type Allowance, type RefundableLimit } from './limit.ts';

export interface Count {
  spent: number;
  /** The part of `spent` that other processes have not been told of. */
  unshared: number;
  endsAt: number;
}

/** A limit counted in this process's memory. */
export class Tally implements RefundableLimit {
  /** In the order in which their windows began. */
  readonly counts = new Map<string, Count>();
  /** The keys that have something unshared. */
  readonly changed = new Set<string>();

  constructor(readonly allowance: Allowance) {}

  async spend(given: string | number, points = 1): Promise<void> {
    const [key, now] = [String(given), Date.now()];
    let count = this.counts.get(key);
    if (!count || count.endsAt <= now) {
      count = { spent: 0, unshared: 0, endsAt: now + this.allowance.window };
      this.counts.delete(key);
      this.counts.set(key, count);
    }
    if (count.spent + points > this.allowance.points) throw tooOften(count.endsAt);
    count.spent += points;
    count.unshared += points;
    this.changed.add(key);
  }

  async refund(key: string | number): Promise<void> {
    const count = this.counts.get(String(key));
    if (count && count.spent > 0) count.spent--;
  }

  forgetEnded(): void {
    for (const [key, { endsAt }] of this.counts) {
      if (endsAt > Date.now()) return;
      this.counts.delete(key);
      this.changed.delete(key);
    }
  }
}
