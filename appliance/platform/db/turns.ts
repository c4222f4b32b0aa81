/** Lets a few of each owner's tasks run at once. The rest wait behind their own, in order. */
export class Turns {
  private readonly lines = new Map<number, { running: number; waiting: Set<() => void> }>();

  constructor(private readonly atOnce: number) {}

  async take<T>(owner: number, task: () => Promise<T>): Promise<T> {
    const line = this.lines.get(owner) ?? { running: 0, waiting: new Set() };
    this.lines.set(owner, line);
    if (line.running < this.atOnce) line.running++;
    else await new Promise<void>((resolve) => line.waiting.add(resolve));
    try {
      return await task();
    } finally {
      const [next] = line.waiting;
      if (next && line.waiting.delete(next)) next();
      else if (--line.running === 0) this.lines.delete(owner);
    }
  }
}
