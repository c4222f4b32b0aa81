import { spawn, spawnSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { probeRtpengine } from '../../appliance/providers/voice/sip/probes.ts';
import { startDrachtio } from '../doubles/drachtio.ts';
import { ok } from './client.ts';
import { eventually } from './eventually.ts';

export const LOOPBACK = '127.0.0.1';

export async function freeUdpPort() {
  const socket = createSocket('udp4');
  await once(socket.bind(0, LOOPBACK), 'listening');
  const { port } = socket.address();
  await new Promise((resolve) => socket.close(resolve));
  return port;
}

/** Runs one of Debian's programs in a folder of its own. `argsIn` may write files there. */
export function runProgram(program, argsIn) {
  const folder = mkdtempSync(join(tmpdir(), `balcao-${program}-`));
  const child = spawn(program, argsIn(folder).map(String), {
    cwd: folder,
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const abandon = () => child.kill();
  process.once('exit', abandon);
  const run = { child, folder, output: '', ended: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (run.output += text));
  run.stop = async () => {
    process.off('exit', abandon);
    child.kill();
    await run.ended;
    rmSync(folder, { recursive: true, force: true });
  };
  return run;
}

async function startRtpengine() {
  const port = await freeUdpPort();
  // Below the range that the system gives out. It skips ports that another test's has taken.
  const lowest = 10_000 + 2000 * Math.floor(Math.random() * 10);
  const run = runProgram('rtpengine', (folder) => [
    '--config-file=none',
    '--foreground',
    '--log-stderr',
    '--log-level=3',
    '--table=-1',
    '--num-threads=2',
    `--interface=${LOOPBACK}`,
    `--listen-ng=${LOOPBACK}:${port}`,
    `--port-min=${lowest}`,
    `--port-max=${lowest + 1999}`,
    `--recording-dir=${folder}`,
    '--recording-method=pcap',
  ]);
  await eventually(
    () =>
      probeRtpengine({ host: LOOPBACK, port }).then(
        () => true,
        () => false,
      ),
    'rtpengine',
  );
  const descriptors = `/proc/${run.child.pid}/fd`;
  const isSocket = (name) => {
    try {
      return readlinkSync(join(descriptors, name)).startsWith('socket:');
    } catch {
      return false;
    }
  };
  const sockets = () => readdirSync(descriptors).filter(isSocket).length;
  const idle = sockets();
  return Object.assign(run, { port, portsInUse: () => sockets() - idle });
}

/** drachtio and rtpengine, and the settings that point an appliance at them. */
export async function startVoiceServers(options?) {
  const [drachtio, rtpengine] = await Promise.all([startDrachtio(options), startRtpengine()]);
  return {
    drachtio,
    rtpengine,
    env: {
      BALCAO_DRACHTIO_ADDRESS: `${LOOPBACK}:${drachtio.adminPort}`,
      BALCAO_DRACHTIO_SECRET: drachtio.secret,
      BALCAO_DRACHTIO_WS: `${LOOPBACK}:${drachtio.wsPort}`,
      BALCAO_RTPENGINE_ADDRESS: `${LOOPBACK}:${rtpengine.port}`,
      BALCAO_RTPENGINE_RECORDINGS: rtpengine.folder,
      BALCAO_OUTBOUND_ALLOW: LOOPBACK,
    },
    stop: () => Promise.all([drachtio.stop(), rtpengine.stop()]),
  };
}

function isListening(port) {
  const address = `: 0100007F:${port.toString(16).toUpperCase().padStart(4, '0')} `;
  return readFileSync('/proc/net/udp', 'utf8').includes(address);
}

/** SIPp, echoing all the audio that it gets. `args` choose its part. */
export async function startSipp(port, args, tries = 3) {
  const [media, control] = [await freeUdpPort(), await freeUdpPort()];
  const places = `-i ${LOOPBACK} -mi ${LOOPBACK} -ci ${LOOPBACK} -p ${port} -mp ${media} -cp ${control}`;
  const run = runProgram('sipp', (folder) => [
    ...`-nostdin -rtp_echo ${places}`.split(' '),
    ...args(folder),
  ]);
  // drachtio's double sends each request only once, and a new line asks for its trunk at once.
  const hasEnded = () => run.child.exitCode !== null;
  await eventually(() => hasEnded() || [port, media + 2].every(isListening), 'SIPp');
  await Promise.race([run.ended, pause(100)]);
  if (!run.output.includes('Unable to bind')) return run;
  // It also takes the port two above `media`, which may be another's.
  await run.stop();
  if (tries === 1) throw new Error(run.output);
  return startSipp(port, args, tries - 1);
}

export const answering = () => ['-sn', 'uas', '-aa'];

/** SIPp's own caller, from a number, and waiting for the other side to hang up. */
export const callingUntilHungUp = (from, to, port) => (folder) => {
  const scenario = String(spawnSync('sipp', ['-sd', 'uac']).stdout)
    .replaceAll('From: sipp <sip:sipp@', `From: <sip:${from}@`)
    .replace(/<pause\/>[^]*<recv response="200" crlf="true">\s*<\/recv>/, () => BYE_ANSWERED);
  writeFileSync(join(folder, 'caller.xml'), scenario);
  return ['-sf', 'caller.xml', '-s', to, '-m', 1, `${LOOPBACK}:${port}`];
};

const BYE_ANSWERED = `<recv request="BYE"/><send><![CDATA[
  SIP/2.0 200 OK
  [last_Via:]
  [last_From:]
  [last_To:]
  [last_Call-ID:]
  [last_CSeq:]
  Content-Length: 0

]]></send>`;

let numbers = 0;

export const lineOf = async (company, { id }) =>
  (await ok(company.admin.get('/call-lines'))).lines.find((line) => line.id === id);

/** Waits until the line is connected or says why not. */
export const settledLine = (company, line) =>
  eventually(async () => {
    const now = await lineOf(company, line);
    return (now.isConnected || now.problem) && now;
  }, 'the line to connect or fail');

/** A line to a trunk on this port that knows us by our address. It comes with its `number`. */
export async function addTrunk(company, port, fields = {}) {
  const number = `113${String(process.pid % 1000).padStart(3, '0')}${String(++numbers).padStart(4, '0')}`;
  const body = {
    kind: 'sip',
    name: `Tronco ${numbers}`,
    status: 'active',
    host: LOOPBACK,
    port,
    registers: false,
    number,
    ...fields,
  };
  const line = await settledLine(company, await ok(company.admin.post('/call-lines', body)));
  return { ...line, number: body.number, body };
}

export async function addWavoip(company, device, fields = {}) {
  const body = {
    kind: 'whatsapp',
    name: `WhatsApp ${++numbers}`,
    status: 'active',
    secret: device.token,
    ...fields,
  };
  return settledLine(company, await ok(company.admin.post('/call-lines', body)));
}

/** Waits until the newest call that the user sees passes the check, and gives it. */
export const loggedCall = (user, check = ({ status }) => status === 'ended') =>
  eventually(async () => {
    const [call] = (await ok(user.get('/calls'))).calls;
    return call && check(call) && call;
  }, `a call where ${check}`);
