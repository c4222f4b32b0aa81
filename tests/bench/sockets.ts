import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';
import { daysAgo, percentile, send } from './load.ts';
import { customersOf } from './rows.ts';

const [SOCKETS, PER_SECOND, SECONDS] = [500, 100, 20];
const STAMP = /marca (\d+\.\d+)/g;

/** Speaks nes by hand and parses nothing, since 500 full clients would take a core from the server. */
function listen(url, headers, hear) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/live`);
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('open', () => {
      socket.send(
        JSON.stringify({
          type: 'hello',
          id: 1,
          version: '2',
          auth: { headers },
          subs: ['/events'],
        }),
      );
    });
    socket.once('message', (hello: Buffer) =>
      String(hello).includes('statusCode') ? reject(new Error(String(hello))) : resolve(socket),
    );
    socket.on('message', (bytes: Buffer) => {
      const text = bytes.toString('latin1');
      if (text === '{"type":"ping"}') socket.send('{"type":"ping","id":2}');
      else hear(text);
    });
  });
}

/** From each webhook's sending to each socket that may see it, while an export runs. */
export async function measureSockets(site) {
  const { server, company, agents } = site;
  const write = await customersOf(site);
  const waits = [];
  const heard = new Set();
  const sockets = [];
  for (let count = 0; count < SOCKETS; count++) {
    const own = new Set();
    const hear = (text) => {
      for (const [, stamp] of text.matchAll(STAMP)) {
        if (!own.has(stamp)) waits.push(performance.now() - Number(stamp));
        own.add(stamp);
        heard.add(stamp);
      }
    };
    sockets.push(await listen(server.url, agents[count % agents.length].headers, hear));
  }

  const state = { exports: 0, isOver: false };
  const exporting = (async () => {
    const url = `${server.url}/media/reports/relatorio-tickets?startDate=${daysAgo(400)}&format=csv`;
    for (; !state.isOver; state.exports++) await send(url, company.admin.headers);
  })();
  const started = performance.now();
  const sent = [];
  // By the clock and not by the replies, so that a slow server is not given less to do.
  for (let count = 0; count < PER_SECOND * SECONDS; count++) {
    const due = started + (count * 1000) / PER_SECOND;
    await pause(due - performance.now());
    sent.push(write(`marca ${due.toFixed(2)}`));
  }
  await Promise.all(sent);
  await pause(2000);
  state.isOver = true;
  await exporting;
  const open = sockets.filter(({ readyState }) => readyState === WebSocket.OPEN).length;
  for (const socket of sockets) socket.terminate();
  return {
    'sockets still open': open,
    'messages heard': `${heard.size} of ${sent.length}`,
    deliveries: waits.length,
    exports: state.exports,
    'median ms': Math.round(percentile(waits, 0.5)),
    'p99 ms': Math.round(percentile(waits, 0.99)),
    'target ms': 250,
  };
}
