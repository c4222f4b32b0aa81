import { defineConfig } from 'vitest/config';

const server = {
  include: ['tests/{appliance,cli}/**/*.test.ts'],
  exclude: ['**/*.unit.test.ts'],
  // Only a guard against hanging: some tests run twenty commands, each a process of its own.
  testTimeout: 120_000,
  hookTimeout: 60_000,
  // Each file starts its own appliance on its own database, so a worker loads the code only once.
  isolate: false,
  restoreMocks: true,
};

export default defineConfig({
  test: {
    // One more than the cores that it is sized for, since the tests also wait.
    maxWorkers: 3,
    expect: { poll: { timeout: 20_000, interval: 25 }, requireAssertions: true },
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.unit.test.ts'], testTimeout: 30_000 },
      },
      {
        extends: true,
        test: { ...server, name: 'sqlite', globalSetup: 'tests/support/sqlite-setup.ts' },
      },
      {
        extends: true,
        test: { ...server, name: 'postgres', globalSetup: 'tests/support/postgres-setup.ts' },
      },
    ],
  },
});
