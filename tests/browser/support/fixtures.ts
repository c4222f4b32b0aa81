import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { test as base, expect } from 'playwright/test';
import { startHub } from '../../doubles/hub.ts';
import { startMeta } from '../../doubles/meta.ts';
import { startPlus } from '../../doubles/plus.ts';
import { startServices } from '../../doubles/service.ts';
import { startTelegram } from '../../doubles/telegram.ts';
import { PASSWORD } from '../../support/company.ts';
import { startPostgres } from '../../support/postgres.ts';
import { ServerProcess } from '../../support/process.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** A server that is not set up yet, on the given database. Call `remove` when done. */
export async function startServer(database = 'sqlite', env = {}) {
  const home = mkdtempSync(join(tmpdir(), 'balcao-browser-'));
  const [telegram, meta] = [await startTelegram(), await startMeta()];
  const [plus, hub, services] = [await startPlus(), await startHub(), await startServices()];
  const postgres = database === 'postgres' ? await startPostgres() : null;
  const server = new ServerProcess(
    {
      ...env,
      BALCAO_HOME: home,
      // The PLUS API's double and the gateways' files are on loopback.
      BALCAO_OUTBOUND_ALLOW: '127.0.0.1',
      BALCAO_DATABASE_URL: postgres ? `${postgres.url}postgres` : undefined,
    },
    telegram,
    meta,
    { plus, hub, services },
  );
  server.remove = async () => {
    await server.stop();
    await Promise.all(
      [telegram, meta, plus, hub, services, postgres].map(async (one) => one?.stop()),
    );
    rmSync(home, { recursive: true, force: true });
  };
  return server.start();
}

export const test = base.extend({
  database: ['sqlite', { option: true, scope: 'worker' }],

  /** Shared by a worker's tests. `server.main` is the main company. */
  server: [
    async ({ database }, use) => {
      const server = await startServer(database);
      server.main = await server.company('Plataforma');
      await use(server);
      await server.remove();
    },
    { scope: 'worker', timeout: 60_000 },
  ],

  /** A new, empty company. */
  company: async ({ server }, use) => use(await server.company()),

  /** Patterns of the console errors that this test causes on purpose. Any other fails it. */
  expectedErrors: async ({}, use) => use([]),

  /** Opens a window with its own storage. With `as`, that user is already logged in. */
  openWindow: async ({ browser, server, expectedErrors }, use) => {
    const contexts = [];
    const errors = [];
    await use(async ({ as, ...options } = {}) => {
      // A service worker would hide navigations from `page.route`.
      const context = await browser.newContext({
        baseURL: server.url,
        serviceWorkers: 'block',
        ...options,
      });
      contexts.push(context);
      context.on(
        'console',
        (message) =>
          message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
      );
      context.on('weberror', (failure) => errors.push(String(failure.error().stack)));
      const page = await context.newPage();
      if (as) {
        const login = await (
          await context.request.post('/auth/login', {
            data: { email: as.email, password: PASSWORD },
          })
        ).json();
        // Any page of the site will do for reaching its storage, and this one starts no app.
        await page.route('**/blank', (route) =>
          route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
        );
        await page.goto('/blank');
        await page.unroute('**/blank');
        await page.evaluate(
          ({ token, userId }) => Object.assign(localStorage, { token, userId }) && null,
          login,
        );
      }
      return page;
    });
    const unexpected = errors.filter(
      (error) => !expectedErrors.some((pattern) => pattern.test(error)),
    );
    await Promise.all(contexts.map((context) => context.close()));
    expect(unexpected, 'console errors').toEqual([]);
  },

  page: async ({ openWindow }, use) => use(await openWindow()),
});

/**
 * For a test that changes what the whole appliance shares, such as its brand. Files that use the
 * same fixture function may share a worker and so its server, which is why each gets a new one.
 */
export const withOwnServer = () =>
  test.extend({
    server: [
      async ({}, use) => {
        const server = await startServer();
        server.main = await server.company('Plataforma');
        await use(server);
        await server.remove();
      },
      { scope: 'worker', timeout: 60_000 },
    ],
  });

/** A transition starts a few frames after its element appears, so one still frame is not enough. */
const comeToRest = (page) =>
  page.evaluate(async () => {
    const isMoving = (animation) =>
      animation.playState === 'running' && animation.effect?.getTiming().iterations !== Infinity;
    for (let stillFrames = 0; stillFrames < 10;) {
      await new Promise(requestAnimationFrame);
      stillFrames = document.getAnimations().some(isMoving) ? 0 : stillFrames + 1;
    }
    window.hasMoved = false;
    document.addEventListener('transitionrun', () => (window.hasMoved = true), { once: true });
  });

/** Fails on any breach of WCAG 2.2 AA that axe can find. */
export async function expectAccessible(page, tries = 3) {
  await comeToRest(page);
  // Loading axe costs several times as much as running it, so a page keeps its copy.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    return (await window.axe.run({ runOnly, resultTypes: ['violations'] })).violations;
  });
  // A notification that began to fade meanwhile was measured in colours that it does not have.
  if (tries > 1 && (await page.evaluate(() => window.hasMoved)))
    return expectAccessible(page, tries - 1);
  expect(
    violations.map(({ id, nodes }) => ({
      id,
      nodes: nodes.map((node) => `${node.html} ${node.failureSummary}`),
    })),
  ).toEqual([]);
}
