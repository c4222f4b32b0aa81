import { defineConfig } from 'playwright/test';
import { findChromium } from './scripts/system.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 40_000,
    locale: 'pt-BR',
    timezoneId: 'America/Sao_Paulo',
    viewport: { width: 1366, height: 800 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-quic'] },
  },
  projects: [
    { name: 'sqlite' },
    { name: 'postgres', testMatch: 'main-job.spec.ts', use: { database: 'postgres' } },
  ],
});
