import { resolve } from 'node:path';
import { audit, operatorIn } from './accounts/audit/audit.ts';
import { planNamed, plans } from './accounts/plans/plans.ts';
import { issueCompanyLink, presentLink } from './accounts/setup/links.ts';
import { createMainTenant, createTenant } from './accounts/tenants/create.ts';
import { isSetUp } from './accounts/tenants/tenants.ts';
import { hashPassword } from './accounts/users/passwords.ts';
import type { UserRow } from './accounts/users/tables.ts';
import type { NewCompany } from './contract/auth.ts';
import { MAIN_TENANT_ID } from './contract/tenants.ts';
import type { DemoSize } from './desk/demo/plan.ts';
import { createAppliance, createWorkshop, type Appliance, type Overrides } from './main.ts';
import { version } from './platform/package.ts';
import { liveProcesses } from './platform/processes.ts';
import { createBackup } from './upkeep/backup/create.ts';
import { backupPath, listBackups } from './upkeep/backup/folder.ts';
import { backUp, type BackupRequest } from './upkeep/backup/request.ts';
import { restoreBackup, verifyBackup, type ReadOptions } from './upkeep/backup/restore.ts';
import { channelTools } from './upkeep/channels.ts';
import { clusterFacts } from './upkeep/cluster.ts';
import { companyTools } from './upkeep/companies.ts';
import { addDemo } from './upkeep/demo.ts';
import { jobTools } from './upkeep/failed-jobs.ts';
import { moveFiles, tryBucket } from './upkeep/files.ts';
import { dropTablesExcept, tableNames } from './upkeep/leftovers.ts';
import { moveDatabase } from './upkeep/move.ts';
import { userTools } from './upkeep/people.ts';
import type { Report } from './upkeep/progress.ts';
import { statusOf } from './upkeep/status.ts';
import type { Workshop } from './upkeep/workshop.ts';

export { loadVoiceProbes } from './main.ts';
export { describeSettings, homeOf, loadConfig, SetupError } from './platform/config.ts';
export { describeError } from './platform/log.ts';
export type { Report, Stage } from './upkeep/progress.ts';
export { changeSetting } from './upkeep/setting-notes.ts';
export type { Status } from './upkeep/status.ts';
export { packageRoot, version } from './platform/package.ts';

const OPERATOR = { source: 'cli', address: null } as const;

const presentFounding = (company: NewCompany, admin: UserRow) => ({
  id: admin.tenant_id,
  name: company.company,
  admin: { id: admin.id, email: admin.email },
});

/** All that the command line may do. It runs the same actions as the web, so it is safe beside a server. */
export class Operator {
  readonly tenants: ReturnType<typeof companyTools>;
  readonly users: ReturnType<typeof userTools>;
  readonly channels: ReturnType<typeof channelTools>;
  readonly jobs: ReturnType<typeof jobTools>;

  constructor(private readonly appliance: Appliance) {
    this.tenants = companyTools(appliance.platform);
    this.users = userTools(appliance.platform);
    this.channels = channelTools(appliance.desk);
    this.jobs = jobTools(appliance.platform);
  }

  /** Opens the appliance that the environment names, for as long as `use` takes. */
  static async use<T>(
    use: (operator: Operator) => Promise<T>,
    overrides?: Pick<Overrides, 'logTo'>,
  ): Promise<T> {
    const appliance = await createAppliance(overrides);
    try {
      return await use(new Operator(appliance));
    } finally {
      await appliance.close();
    }
  }

  isSetUp(): Promise<boolean> {
    return isSetUp(this.appliance.platform.db);
  }

  async setUp(company: NewCompany) {
    const founding = { ...company, passwordHash: await hashPassword(company.password) };
    return presentFounding(
      company,
      await this.appliance.platform.db.write((tx) => createMainTenant(tx, OPERATOR, founding)),
    );
  }

  async planNames(): Promise<string[]> {
    const rows = await this.appliance.platform.db.acrossTenants(plans).orderBy('name');
    return rows.map(({ name }) => name);
  }

  async createTenant(company: NewCompany, planName?: string) {
    const founding = { ...company, passwordHash: await hashPassword(company.password) };
    const admin = await this.appliance.platform.db.write(async (tx) =>
      createTenant(
        tx,
        OPERATOR,
        founding,
        planName === undefined ? null : await planNamed(tx, planName),
      ),
    );
    return presentFounding(company, admin);
  }

  fillWithDemo(size: DemoSize, report: (done: number) => void): Promise<void> {
    return addDemo(this.appliance.platform, size, report);
  }

  async isServing(): Promise<boolean> {
    return (await liveProcesses(this.appliance.platform.db, 'server')).length > 0;
  }

  status() {
    return statusOf(this.appliance.platform);
  }

  clusterFacts() {
    return clusterFacts(this.appliance.platform);
  }

  /** A link for creating the main company, or null once there is one. */
  async setupUrl(): Promise<string | null> {
    const { db, config } = this.appliance.platform;
    return (await this.isSetUp())
      ? null
      : presentLink(config, await db.write(issueCompanyLink)).url;
  }

  backUp(request: BackupRequest) {
    return backUp(this.appliance.platform, request);
  }

  /** Made even before there is a company, so that an upgrade can always go back. */
  async backUpBeforeUpgrade() {
    const { platform } = this.appliance;
    const { config, clock } = platform;
    const path = backupPath(config, 'before-upgrade', clock.now());
    const { file } = await createBackup(platform, path, { passphrase: config.backups.passphrase });
    return { file, tables: await tableNames(config) };
  }

  async noteUpgrade(): Promise<void> {
    await this.appliance.platform.db.write(async (tx) => {
      if (await isSetUp(tx))
        await audit(tx, operatorIn(MAIN_TENANT_ID), 'appliance.upgraded', null, { version });
    });
  }

  /** Starts serving. Until the main company exists, it also gives a link for creating it. */
  async serve({ withLink = true } = {}) {
    const { db, config } = this.appliance.platform;
    await this.appliance.serve();
    return {
      url: config.publicUrl,
      setupUrl: withLink ? await this.setupUrl() : null,
      home: config.home,
      database: db.dialect,
    };
  }
}

/** What the command line may do without opening the appliance, whose database may be missing or broken. */
export class Mechanic {
  constructor(private readonly workshop: Workshop = createWorkshop()) {}

  listBackups() {
    return listBackups(this.workshop.config);
  }

  verifyBackup(file: string, options: ReadOptions = {}) {
    return verifyBackup(this.workshop, resolve(file), this.withPassphrase(options));
  }

  /** Refused while a server runs. */
  restoreBackup(file: string, options: ReadOptions & { safetyCopy?: boolean } = {}) {
    return restoreBackup(this.workshop, resolve(file), this.withPassphrase(options));
  }

  /** Refused while a server runs. */
  moveDatabase(databaseUrl: string, report?: Report) {
    return moveDatabase(this.workshop, databaseUrl, report);
  }

  moveFiles(to: 'bucket' | 'folder', report: Report = () => {}) {
    return moveFiles(this.workshop, to, report);
  }

  tryBucket() {
    return tryBucket(this.workshop.config);
  }

  /** Takes what `backUpBeforeUpgrade` gave. */
  async undoUpgrade(file: string, tables: readonly string[]): Promise<void> {
    await this.restoreBackup(file, { safetyCopy: false });
    await dropTablesExcept(this.workshop.config, tables);
  }

  private withPassphrase<Options extends ReadOptions>(options: Options): Options {
    return {
      ...options,
      passphrase: options.passphrase ?? this.workshop.config.backups.passphrase,
    };
  }
}
