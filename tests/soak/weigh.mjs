// Loaded into each server. On SIGUSR2 it says how much memory is still in use after a collection.
process.on('SIGUSR2', () => {
  globalThis.gc();
  setTimeout(() => {
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    process.stdout.write(`${JSON.stringify({ live: heapUsed + external, rss })}\n`);
  }, 50);
});
