import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  CreateBucketCommand,
  ListMultipartUploadsCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { findSeaweed } from '../../scripts/system.mjs';
import { eventually } from './eventually.ts';
import { freePort } from './postgres.ts';

const [Bucket, accessKey, secretKey] = ['balcao', 'balcao-tests', 'segredo-dos-testes'];

/** A throw-away S3 server on loopback, which checks signatures and calls nobody. */
export async function startSeaweed() {
  const weed = findSeaweed();
  if (!weed) throw new Error('SeaweedFS is not installed. `npm test` installs it, or says how.');
  const folder = mkdtempSync(join(tmpdir(), 'balcao-seaweed-'));
  const identity = { name: 'balcao', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const flags = {
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 256,
    'volume.max': 30,
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  for (const part of ['master', 'volume', 'filer', 's3'])
    for (const port of ['port', 'port.grpc']) flags[`${part}.${port}`] = await freePort();
  const server = spawn(
    weed,
    ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)],
    { cwd: folder, stdio: 'ignore', env: { HOME: folder, TMPDIR: folder } },
  );
  const exited = once(server, 'exit');
  process.once('exit', () => server.kill('SIGKILL'));

  const url = `http://127.0.0.1:${flags['s3.port']}`;
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const client = new S3Client({
    endpoint: url,
    region: 'us-east-1',
    forcePathStyle: true,
    defaultsMode: 'legacy',
    credentials: { accessKeyId: accessKey, secretAccessKey: secretKey },
  });
  const succeeds = (command) => client.send(command).catch(() => false);
  await eventually(() => succeeds(new CreateBucketCommand({ Bucket })), 'SeaweedFS to start');
  await eventually(() => succeeds(new PutObjectCommand({ Bucket, Key: 'ready', Body: '.' })));

  return {
    /** The settings for a folder of the bucket. */
    envFor: (name) => ({
      BALCAO_S3_URL: url,
      BALCAO_S3_BUCKET: `${Bucket}/${name}`,
      BALCAO_S3_KEY_ID: accessKey,
      BALCAO_S3_SECRET: secretKey,
    }),
    unfinishedUploads: async () =>
      (await client.send(new ListMultipartUploadsCommand({ Bucket }))).Uploads ?? [],
    async stop() {
      server.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
