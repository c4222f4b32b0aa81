import { describeError, Mechanic, type Operator, type Status } from '../../appliance/operator.ts';
import { about, type Config, type Finding } from './doctor-findings.ts';

/** Eight readers, eight writers, three for jobs, the listener and the lock. */
const CONNECTIONS_PER_PROCESS = 23;
const FOR_COMMANDS = 10;
const MOST_DRIFT = 2000;

export async function checkBucket({ bucket }: Config): Promise<Finding[]> {
  if (!bucket) return [];
  const { ok, warning, problem } = about('bucket');
  try {
    const { filesLeft } = await new Mechanic().tryBucket();
    return [
      filesLeft === 0
        ? ok(`Files are kept in the bucket ${bucket.path}`)
        : warning(
            `Files still in the data folder, where other hosts cannot read them: ${filesLeft}`,
            'run "balcao files move --to bucket"',
          ),
    ];
  } catch (error) {
    return [
      problem(
        describeError(error),
        'check the BALCAO_S3 settings, that the bucket exists, and that the key may read, write, list and delete in it',
      ),
    ];
  }
}

export function checkCluster(
  facts: Awaited<ReturnType<Operator['clusterFacts']>>,
  status: Status,
  config: Config,
): Finding[] {
  if (!facts) return [];
  const [connections, clock] = [about('connections'), about('clock')];
  const processes = Math.max(status.processes.length, config.processes);
  const needed = processes * CONNECTIONS_PER_PROCESS + FOR_COMMANDS;
  const drift = Math.abs(facts.clockAhead);
  return [
    needed > facts.connections
      ? connections.warning(
          `Under load ${processes} processes need ${needed} connections, and PostgreSQL allows ${facts.connections}`,
          "raise PostgreSQL's max_connections, or lower BALCAO_PROCESSES",
        )
      : connections.ok('PostgreSQL allows enough connections'),
    drift > MOST_DRIFT
      ? clock.warning(
          `This host's clock is ${Math.round(drift / 1000)} seconds ${facts.clockAhead > 0 ? 'ahead of' : 'behind'} the database's, so messages can show out of order`,
          'run "sudo timedatectl set-ntp true" on both',
        )
      : clock.ok("This host's clock agrees with the database's"),
  ];
}
