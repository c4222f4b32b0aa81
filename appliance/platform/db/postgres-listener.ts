import pg from 'pg';
import { SECOND } from '../clock.ts';
import type { Log } from '../log.ts';
import { Poller } from '../poller.ts';
import { randomToken } from '../secrets.ts';
import type { Connection } from './driver.ts';
import { KEEP_ALIVE } from './postgres-connection.ts';

const CHANNEL = 'balcao';
/** Stands for more topics than fit. */
const EVERYTHING = '*';
const LONGEST_PAYLOAD = 7900;

/** Carries signals between processes over LISTEN and NOTIFY. */
export class PostgresListener {
  private readonly self = randomToken(6);
  private client: pg.Client | undefined;
  private reconnect: Poller | undefined;

  constructor(
    private readonly url: string,
    private readonly log: Log,
  ) {}

  async notify(connection: Connection, topics: readonly string[]): Promise<void> {
    const all = [this.self, ...topics].join(' ');
    const payload = all.length > LONGEST_PAYLOAD ? `${this.self} ${EVERYTHING}` : all;
    await connection.run('select pg_notify(?, ?)', [CHANNEL, payload]);
  }

  listen(hear: (topics: string[] | null) => void): void {
    this.reconnect = new Poller(this.log.child({ part: 'listener' }), SECOND, async () => {
      if (this.client) return;
      this.client = await this.connect(hear);
      hear(null);
    });
    this.reconnect.start();
  }

  async close(): Promise<void> {
    await this.reconnect?.stop();
    await this.client?.end();
  }

  private async connect(hear: (topics: string[] | null) => void): Promise<pg.Client> {
    const client = new pg.Client({
      connectionString: this.url,
      ...KEEP_ALIVE,
      connectionTimeoutMillis: 10 * SECOND,
    });
    client.on('error', () => void client.end());
    client.on('end', () => {
      if (this.client === client) this.client = undefined;
    });
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...topics] = payload.split(' ');
      if (sender !== this.self) hear(topics[0] === EVERYTHING ? null : topics);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    return client;
  }
}
