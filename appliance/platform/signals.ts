/**
 * Wake-up calls sent after a commit. They carry no data and may be lost, so a listener always
 * reads the rows for itself. On PostgreSQL they also reach other processes.
 */
export class Signals {
  private readonly listeners = new Map<string, Set<() => void>>();

  /** Returns the function that stops listening. */
  on(topic: string, listener: () => void): () => void {
    const listeners = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(topic);
    };
  }

  topics(): string[] {
    return [...this.listeners.keys()];
  }

  emit(topics: Iterable<string>): void {
    for (const topic of topics) this.listeners.get(topic)?.forEach((listener) => listener());
  }
}
