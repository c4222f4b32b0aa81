import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { NewCompany } from '../../appliance/contract/auth.ts';
import { createAppliance } from '../../appliance/main.ts';
import { Operator } from '../../appliance/operator.ts';
import { sql } from '../../appliance/platform/db/sql.ts';
import { startHub } from '../doubles/hub.ts';
import { startMeta } from '../doubles/meta.ts';
import { startPlus } from '../doubles/plus.ts';
import { startTelegram } from '../doubles/telegram.ts';
import { Client } from './client.ts';
import { Company, PASSWORD, Staff, uniqueEmail } from './company.ts';
import { freshEnvironment } from './environment.ts';
import { eventually } from './eventually.ts';
import { hostedAt } from './hosted.ts';

/** An appliance serving in this process, with every provider pointed at a double. */
export class TestAppliance {
  logs: string[] = [];
  anonymous = new Client(this);
  /** Real time plus whatever a test has skipped. */
  clock = {
    skipped: 0,
    now: () => Date.now() + this.clock.skipped,
    advance: (milliseconds) => void (this.clock.skipped += milliseconds),
  };

  /** `options` are the appliance's overrides; `env` adds to the test's own settings. */
  async start({ env, ...overrides } = {}) {
    this.telegram ??= await startTelegram();
    this.meta ??= await startMeta();
    this.plus ??= await startPlus();
    this.hub ??= await startHub();
    this.env = {
      ...(this.env ?? (await freshEnvironment())),
      ...hostedAt(this.telegram.url),
      BALCAO_TELEGRAM_URL: this.telegram.url,
      BALCAO_META_URL: this.meta.url,
      BALCAO_HUB_URL: this.hub.url,
      // It speaks no websocket, which is the point: no test can reach WhatsApp itself.
      BALCAO_WHATSAPP_URL: this.meta.url.replace('http', 'ws'),
      BALCAO_LOG_LEVEL: 'debug',
      ...env,
    };
    this.runtime = await createAppliance({
      env: this.env,
      clock: this.clock,
      logTo: { write: (line) => this.logs.push(line) },
      ...overrides,
    });
    await this.runtime.serve();
    this.platform = this.runtime.platform;
    this.db = this.platform.db;
    this.operator = new Operator(this.runtime);
    this.url = `http://127.0.0.1:${this.platform.config.port}`;
    return this;
  }

  /** Moves business time, and waits until these sweeps have run for it. Users must then `renew` their tokens. */
  async skip(milliseconds, ...sweeps) {
    this.clock.advance(milliseconds);
    const since = this.clock.now();
    for (const name of sweeps) {
      const next = sql`select next_run_at as count from job_schedules where name = ${name}`;
      await eventually(async () => (await this.db.count(next)) > since, `the sweep ${name}`);
    }
  }

  /** Moves business time forward to an instant. */
  travelTo(instant) {
    this.clock.advance(Date.parse(instant) - this.clock.now());
  }

  /** Another server on the same database, doubles and clock. It stops with the test, even one that fails. */
  async another() {
    const other = Object.assign(new TestAppliance(), this, { logs: [], runtime: undefined });
    other.anonymous = new Client(other);
    onTestFinished(() => other.runtime?.close());
    return other.start();
  }

  async restart(options?) {
    await this.runtime.close();
    return this.start(options);
  }

  async stop() {
    await this.runtime?.close();
    await Promise.all([this.telegram, this.meta, this.plus, this.hub].map((one) => one?.stop()));
  }

  /** The first company is the main one. */
  async company(name = 'Fibra Aurora', { plan, ...fields } = {}) {
    const company = NewCompany.parse({
      company: name,
      name: 'Admin',
      email: uniqueEmail('admin'),
      password: PASSWORD,
      ...fields,
    });
    await ((await this.operator.isSetUp())
      ? this.operator.createTenant(company, plan)
      : this.operator.setUp(company));
    return new Company(this, await Staff.logIn(this, company.email));
  }
}

/** One appliance for the file or the `describe` block. Tests keep apart by making their own companies. */
export function useAppliance(options?) {
  const app = new TestAppliance();
  beforeAll(() => app.start(options));
  afterAll(() => app.stop());
  return app;
}
