interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Works one batch at a time for each key. What arrives meanwhile shares the next, so a quiet server
 * adds no wait, a busy one saves trips to the database, and no answer is older than its question.
 */
export class Batches<Item, Result> {
  private readonly lines = new Map<unknown, Waiting<Item, Result>[]>();

  constructor(
    private readonly largest: number,
    /** Gives a result for each item, in their order. */
    private readonly work: (items: [Item, ...Item[]]) => Promise<Result[]>,
  ) {}

  add(item: Item, key?: unknown): Promise<Result> {
    return new Promise((resolve, reject) => {
      const line = this.lines.get(key);
      if (line) line.push({ item, resolve, reject });
      else void this.drain(key, [{ item, resolve, reject }]);
    });
  }

  private async drain(key: unknown, line: Waiting<Item, Result>[]): Promise<void> {
    this.lines.set(key, line);
    while (line.length > 0) {
      const batch = line.splice(0, this.largest);
      try {
        const results = await this.work(batch.map(({ item }) => item) as [Item, ...Item[]]);
        batch.forEach((waiting, index) => waiting.resolve(results[index] as Result));
      } catch (error) {
        for (const waiting of batch) waiting.reject(error);
      }
    }
    this.lines.delete(key);
  }
}
