import { once } from 'node:events';
import { access, constants } from 'node:fs/promises';
import { connect } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { describeError, loadVoiceProbes } from '../../appliance/operator.ts';
import { about, type Config, type Finding } from './doctor-findings.ts';

type Voice = Config['voice'];
type Address = NonNullable<Voice['drachtio']>;

const PATIENCE = 5000;
const INSTALL = 'run "sudo /opt/balcao/current/install.sh --voice"';

const at = ({ host, port }: Address) => `${host}:${port}`;
const isLoopback = ({ host }: Address) => /^(127\.|localhost$)/.test(host);
const restart = (unit: string) =>
  `run "sudo systemctl restart ${unit}"; "journalctl -u ${unit}" says why it stopped`;

async function knock(address: Address): Promise<void> {
  const socket = connect(address);
  await once(socket, 'connect', { signal: AbortSignal.timeout(PATIENCE) }).finally(() =>
    socket.destroy(),
  );
}

async function checkDrachtio(admin: Address, secret: string, socket: Address): Promise<Finding> {
  const { ok, warning, problem } = about('drachtio');
  let version: string;
  try {
    version = await (await loadVoiceProbes()).probeDrachtio(admin, secret);
  } catch (error) {
    const cause = describeError(error);
    const fix = cause.includes('secret')
      ? `${INSTALL}, or set BALCAO_DRACHTIO_SECRET to drachtio's`
      : restart('balcao-drachtio');
    return problem(`SIP calls are down: drachtio at ${at(admin)}: ${cause}`, fix);
  }
  try {
    await knock(socket);
  } catch {
    return problem(
      `Softphones cannot connect: nothing listens at ${at(socket)}`,
      `${INSTALL}, or set BALCAO_DRACHTIO_WS to drachtio's "ws" contact`,
    );
  }
  if (!isLoopback(admin))
    return warning(
      `drachtio's admin port, ${at(admin)}, is not on loopback, and whoever reaches it can place calls`,
      'let only this server reach it, with a firewall',
    );
  return ok(`drachtio ${version} answers`);
}

async function checkRtpengine(address: Address): Promise<Finding> {
  const { ok, problem } = about('rtpengine');
  try {
    await (await loadVoiceProbes()).probeRtpengine(address);
    return ok('rtpengine answers');
  } catch {
    return problem(
      `SIP calls have no audio: rtpengine does not answer at ${at(address)}`,
      restart('balcao-rtpengine'),
    );
  }
}

async function checkRecordings(folder: string | undefined): Promise<Finding> {
  const { ok, warning } = about('recordings');
  if (!folder)
    return warning(
      'SIP calls cannot be recorded',
      "set BALCAO_RTPENGINE_RECORDINGS to rtpengine's recording folder",
    );
  try {
    for (const part of ['pcaps', 'metadata'])
      await access(join(folder, part), constants.R_OK | constants.W_OK | constants.X_OK);
    return ok(`Recordings are taken from ${folder}`);
  } catch {
    return warning(
      `SIP calls cannot be recorded: ${userInfo().username} cannot read and delete in ${folder}/pcaps and metadata`,
      `${INSTALL}, or give that user those rights`,
    );
  }
}

/** Voice is optional, so having none of it is in order. */
export async function checkVoice({ voice }: Config): Promise<Finding[]> {
  const { ok, problem } = about('voice');
  const { drachtio, drachtioSecret, drachtioSocket, rtpengine } = voice;
  if (drachtio && drachtioSecret && drachtioSocket && rtpengine)
    return Promise.all([
      checkDrachtio(drachtio, drachtioSecret, drachtioSocket),
      checkRtpengine(rtpengine),
      checkRecordings(voice.recordings),
    ]);

  const needed = Object.entries({
    BALCAO_DRACHTIO_ADDRESS: drachtio,
    BALCAO_DRACHTIO_SECRET: drachtioSecret,
    BALCAO_DRACHTIO_WS: drachtioSocket,
    BALCAO_RTPENGINE_ADDRESS: rtpengine,
  });
  const missing = needed.flatMap(([name, value]) => (value ? [] : name));
  return [
    missing.length === needed.length
      ? ok(
          'SIP trunks are not set up. They need drachtio-server and rtpengine, which "install.sh --voice" installs',
        )
      : problem(
          `SIP calls are off for want of ${missing.join(', ')}`,
          `${INSTALL}, or use "balcao config set"`,
        ),
  ];
}
