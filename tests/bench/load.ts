import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';

export const CONCURRENCY = 16;

const agent = new Agent({ keepAlive: true });

/** Gives the reply's bytes, and throws unless it succeeded. It costs far less than `fetch`, and we share the cores. */
export const send = (url, headers, body?) =>
  new Promise((resolve, reject) => {
    const sent = request(url, { agent, headers, method: body ? 'POST' : 'GET' }, (response) => {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('end', () => {
        const bytes = Buffer.concat(chunks);
        if (response.statusCode === 200) resolve(bytes);
        else reject(new Error(`${response.statusCode} from ${url}: ${bytes}`));
      });
    });
    sent.on('error', reject).end(body);
  });

/** How many times a second `work` is done, sixteen at once. */
export async function rateOf(work, seconds) {
  let done = 0;
  const started = performance.now();
  const keepAt = async () => {
    for (; performance.now() < started + seconds * 1000; done++) await work();
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, keepAt));
  return (1000 * done) / (performance.now() - started);
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export const median = (values) => percentile(values, 0.5);

/** A process's resident memory. Linux only. */
export const megabytesOf = ({ pid }) =>
  Math.round(Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024);

export const daysAgo = (days) =>
  new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

export const closeConnections = () => agent.destroy();
