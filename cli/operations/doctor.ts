import { describeError, loadConfig, Operator, SetupError } from '../../appliance/operator.ts';
import { checkBucket, checkCluster } from './doctor-cluster.ts';
import { about, type Config, type Finding } from './doctor-findings.ts';
import * as host from './doctor-host.ts';
import * as service from './doctor-service.ts';
import { checkVoice } from './doctor-voice.ts';

export type { Finding };

const causeOf = (error: unknown) =>
  error instanceof SetupError ? error.message : describeError(error);

async function examineInside(config: Config): Promise<Finding[]> {
  const { ok, problem } = about('database');
  try {
    const [status, channels, cluster] = await Operator.use((operator) =>
      Promise.all([operator.status(), operator.channels.list(), operator.clusterFacts()]),
    );
    return [
      ok(`${config.databaseUrl ? 'PostgreSQL' : 'SQLite'} opens`),
      service.checkVersion(status),
      await (status.isRunning ? host.checkAnswer(config) : host.checkStopped(config)),
      host.checkHttps(config),
      ...checkCluster(cluster, status, config),
      service.checkCompany(status),
      ...service.checkChannels(channels),
      service.checkJobs(status),
      service.checkBackups(status, config),
    ];
  } catch (error) {
    const fix = config.databaseUrl
      ? 'start PostgreSQL ("sudo systemctl start postgresql"), or correct it with "balcao config set database-url --stdin"'
      : 'if the file is damaged, run "balcao backup restore FILE --no-safety-copy" on a backup from "balcao backup list"';
    return [problem(`The database does not open: ${causeOf(error)}`, fix)];
  }
}

/** Goes as far as it can: each step needs the ones before it. */
export async function examine(): Promise<Finding[]> {
  const { ok, problem } = about('settings');
  let config: Config;
  try {
    config = loadConfig(process.env);
  } catch (error) {
    return [
      problem(
        causeOf(error),
        'correct it with "balcao config set", or remove it with "balcao config unset"',
      ),
    ];
  }
  const findings = [ok('The settings are valid')];
  for (const check of [host.checkFolder, host.checkKey]) {
    const finding = await check(config);
    findings.push(finding);
    if (finding.level === 'problem') return findings;
  }
  return [
    ...findings,
    await host.checkDisk(config),
    ...(await checkBucket(config)),
    await host.checkFfmpeg(config),
    ...(await checkVoice(config)),
    ...(await examineInside(config)),
  ];
}
