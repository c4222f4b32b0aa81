import type { Registry } from 'prom-client';
import { Refusal } from '../contract/errors.ts';
import { getMetrics } from '../contract/system.ts';
import { SECOND } from '../platform/clock.ts';
import { bearerOf } from '../platform/http/call.ts';
import { answeredRequests, type AnsweredRequest } from '../platform/http/requests.ts';
import { route } from '../platform/http/route.ts';
import type { Feature, Platform } from '../platform/platform.ts';
import { isSame } from '../platform/secrets.ts';
import { statusOf, type Status } from './status.ts';

const GAUGES: Record<string, [help: string, read: (status: Status) => number]> = {
  processes: ['Servers that are running', ({ processes }) => processes.length],
  database_bytes: ['The size of the database', ({ database }) => database.bytes],
  disk_free_bytes: ['Free space for the data folder', ({ disk }) => disk.freeBytes],
  jobs_waiting: ['Jobs that are due and not yet taken', ({ jobs }) => jobs.waiting],
  jobs_failed: ['Jobs that failed for good in the last 30 days', ({ jobs }) => jobs.failed],
  messages_last_minute: [
    'Messages stored in the last minute',
    ({ messages }) => messages.lastMinute,
  ],
  outbox_waiting: ['Messages and changes that wait to be sent', ({ messages }) => messages.waiting],
  channels_connected: ['Channels that are connected', ({ channels }) => channels.connected],
  channels_down: [
    'Channels that should be connected and are not',
    ({ channels }) => channels.connecting + channels.pairing + channels.disconnected,
  ],
  last_backup_timestamp_seconds: [
    'When the newest backup was made; 0 if there is none',
    ({ lastBackupAt }) => (lastBackupAt ? Date.parse(lastBackupAt) / SECOND : 0),
  ],
};

async function openMeter(platform: Platform) {
  const client = await import('prom-client');
  const register: Registry = new client.Registry();
  const registers = [register];
  // Processes that share a port answer scrapes in turn, and their counters must not be taken for one.
  const own = platform.config.processes > 1 ? { pid: process.pid } : {};
  client.collectDefaultMetrics({ register, labels: own });
  const gauges = Object.entries(GAUGES).map(([name, [help, read]]) => ({
    read,
    gauge: new client.Gauge({ name: `balcao_${name}`, help, registers }),
  }));
  const durations = new client.Histogram({
    name: 'balcao_http_request_duration_seconds',
    help: 'How long this process took to answer',
    labelNames: ['method', 'route', 'status', ...Object.keys(own)],
    buckets: [0.01, 0.05, 0.25, 1, 5],
    registers,
  });
  function observe(message: unknown): void {
    const { ms, ...labels } = message as AnsweredRequest;
    durations.observe({ ...labels, ...own }, ms / SECOND);
  }
  answeredRequests.subscribe(observe);
  return {
    async read() {
      const status = await statusOf(platform);
      for (const { gauge, read } of gauges) gauge.set(read(status));
      return { text: await register.metrics(), type: register.contentType };
    },
    close: () => answeredRequests.unsubscribe(observe),
  };
}

/** Nothing is loaded or counted unless the operator has set a token. */
export function metricsFeature(platform: Platform): Feature {
  const token = platform.config.metricsToken;
  let meter: Awaited<ReturnType<typeof openMeter>> | undefined;
  return {
    routes: [
      route(getMetrics, async ({ request, h }) => {
        if (!token || !meter) throw new Refusal('ERR_NOT_FOUND');
        if (!isSame(bearerOf(request) ?? '', token))
          throw new Refusal(
            'ERR_NO_PERMISSION',
            undefined,
            'give BALCAO_METRICS_TOKEN as a bearer token',
          );
        const { text, type } = await meter.read();
        return h.response(text).type(type);
      }),
    ],
    services: [
      {
        start: async () => void (meter = token ? await openMeter(platform) : undefined),
        stop: () => meter?.close(),
      },
    ],
  };
}
