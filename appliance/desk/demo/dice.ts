/** Seeded, so that the same command always makes the same data. */
export class Dice {
  constructor(private state: number) {}

  /** A whole number from zero up to, but not including, `limit`. */
  below(limit: number): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  /** Each as often as its `weight` says. */
  weighted<T extends { weight: number }>(choices: readonly T[]): T {
    let left = this.below(choices.reduce((sum, { weight }) => sum + weight, 0));
    return choices.find(({ weight }) => (left -= weight) < 0) as T;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** Mostly short and now and then long, as waits are. It averages `usual`. */
  around(usual: number): number {
    return Math.round(usual * (0.25 - 0.75 * Math.log(1 - this.below(1000) / 1000)));
  }
}
