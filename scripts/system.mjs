import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onPath, root, stop, tryRun } from './shell.mjs';

/** The folder that has `initdb` and `postgres`. Debian keeps them off the path. */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian)
    ? readdirSync(debian).sort((a, b) => Number(b) - Number(a))
    : [];
  const folders = [
    process.env.POSTGRES_BIN,
    ...versions.map((version) => join(debian, version, 'bin')),
    dirname(onPath('initdb') ?? ''),
  ];
  return folders.find(
    (folder) =>
      folder && existsSync(join(folder, 'initdb')) && existsSync(join(folder, 'postgres')),
  );
}

export const findChromium = () =>
  process.env.CHROMIUM_PATH ??
  ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);

/** @typedef {{ what: string, isPresent: () => unknown, apt: string[], services?: string[], elsewhere: string }} Need */

/** @type {Record<'compiler' | 'postgres' | 'chromium' | 'ffmpeg' | 'shellcheck' | 'curl' | 'voice', Need>} */
export const needs = {
  compiler: {
    what: 'A C++ compiler, make and Python, to build the SQLite driver',
    isPresent: () => ['c++', 'make', 'python3'].every(onPath),
    apt: ['build-essential', 'python3'],
    elsewhere: 'xcode-select --install (macOS), or dnf install gcc-c++ make python3',
  },
  postgres: {
    what: "PostgreSQL's server programs (POSTGRES_BIN may name their folder)",
    isPresent: findPostgres,
    apt: ['postgresql'],
    elsewhere: 'brew install postgresql (macOS), or dnf install postgresql-server',
  },
  ffmpeg: {
    what: 'ffmpeg',
    isPresent: () => onPath('ffmpeg'),
    apt: ['ffmpeg'],
    elsewhere: 'brew install ffmpeg (macOS), or dnf install ffmpeg-free',
  },
  shellcheck: {
    what: 'ShellCheck, to check install.sh',
    isPresent: () => onPath('shellcheck'),
    apt: ['shellcheck'],
    elsewhere: 'brew install shellcheck (macOS), or dnf install ShellCheck',
  },
  curl: {
    what: 'curl, which install.sh downloads with',
    isPresent: () => onPath('curl'),
    apt: ['curl'],
    elsewhere: 'dnf install curl',
  },
  voice: {
    what: 'SIPp, Kamailio, rtpengine and openssl, the peers of the voice tests',
    isPresent: () =>
      ['sipp', 'rtpengine', 'openssl'].every(onPath) &&
      readdirSync('/usr/lib').some((folder) =>
        ['tls', 'websocket'].every((name) =>
          existsSync(`/usr/lib/${folder}/kamailio/modules/${name}.so`),
        ),
      ),
    apt: [
      '--no-install-recommends',
      'sip-tester',
      'kamailio-tls-modules',
      'kamailio-websocket-modules',
      'rtpengine-daemon',
      'openssl',
    ],
    services: ['kamailio', 'rtpengine-daemon'],
    elsewhere: "Debian's or Ubuntu's packages, in a container if need be",
  },
  chromium: {
    what: 'Chromium (CHROMIUM_PATH may name it)',
    isPresent: findChromium,
    apt: ['chromium', 'fonts-noto-color-emoji'],
    elsewhere: 'brew install --cask chromium (macOS), or dnf install chromium',
  },
};

/** Installs what is missing where that takes no password, and otherwise stops with the command to run. @param {Need} need */
export function ensure({ what, isPresent, apt, services = [], elsewhere }) {
  if (isPresent()) return;
  if (!onPath('apt-get')) stop(`Missing: ${what}.\nInstall it with: ${elsewhere}`);
  const isRoot = process.getuid?.() === 0;
  if (isRoot || spawnSync('sudo', ['-n', 'true']).status === 0) {
    console.log(`Installing ${apt.join(' ')}…`);
    /** @param {string[]} command */
    const asRoot = (...command) =>
      tryRun(
        'env',
        ...(isRoot ? [] : ['sudo', '-n']),
        'DEBIAN_FRONTEND=noninteractive',
        ...command,
      );
    // Their packages would start them on every interface. The tests start their own, on loopback.
    const unused = services.filter((name) => !existsSync(`/lib/systemd/system/${name}.service`));
    if (unused.length > 0 && existsSync('/run/systemd/system'))
      asRoot('systemctl', 'mask', ...unused);
    asRoot('apt-get', 'update');
    if (asRoot('apt-get', 'install', '-y', ...apt) && isPresent()) return;
  }
  stop(
    `Missing: ${what}.\nInstall it with: sudo apt-get update && sudo apt-get install -y ${apt.join(' ')}`,
  );
}

const SEAWEED = join(root, '.cache', 'seaweedfs');

/** SeaweedFS is the real S3 server that the bucket's tests run against. */
export const findSeaweed = () =>
  [process.env.WEED_PATH, onPath('weed'), join(SEAWEED, 'bin', 'weed')].find(
    (path) => path && existsSync(path),
  );

/** Debian does not have it, so it comes from conda-forge where micromamba is installed. */
export function ensureSeaweed() {
  if (findSeaweed()) return;
  const create = ['create', '-y', '-q', '-p', SEAWEED, '--override-channels', '-c', 'conda-forge'];
  if (onPath('micromamba')) {
    console.log('Installing seaweedfs…');
    if (tryRun('micromamba', ...create, 'seaweedfs') && findSeaweed()) return;
  }
  stop(
    'Missing: SeaweedFS, the S3 server that the tests use (WEED_PATH may name its "weed" program).\n' +
      'Install micromamba and run this again, or put "weed" on the path: brew install seaweedfs (macOS), ' +
      'or a release from https://github.com/seaweedfs/seaweedfs',
  );
}
