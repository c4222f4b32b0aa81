import { PassThrough, pipeline, Readable } from 'node:stream';
import {
  CopyObjectCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  paginateListObjectsV2,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { MINUTE, SECOND } from '../clock.ts';
import type { Config } from '../config.ts';
import { describeError } from '../log.ts';
import { BucketAway } from '../outage.ts';
import { isFileKey, type FileStore } from './store.ts';

type Bucket = NonNullable<Config['bucket']>;

function connect({ url, region, keyId, secret }: Bucket): S3Client {
  // Its notice about Node.js 20 is not JSON, and would land among the log's lines.
  process.env['AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED'] ??= 'true';
  return new S3Client({
    region,
    endpoint: url,
    forcePathStyle: url !== undefined,
    // All given here, so that the library neither asks the host's metadata service nor follows ~/.aws.
    credentials: { accessKeyId: keyId, secretAccessKey: secret },
    defaultsMode: 'legacy',
    ignoreConfiguredEndpointUrls: true,
    // Many compatible servers refuse the newer checksums. The signature already covers the bytes.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 5 * SECOND,
      socketTimeout: MINUTE,
      // A download holds its socket for as long as the browser takes.
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
}

const isMissing = (error: unknown) =>
  error instanceof S3ServiceException && ['NoSuchKey', 'NotFound'].includes(error.name);

/** Files in an S3-compatible bucket, under the same keys as in a folder. */
export function bucketStore(bucket: Bucket): FileStore {
  const client = connect(bucket);
  const [Bucket = '', ...folders] = bucket.path.split('/');
  const prefix = folders.map((folder) => `${folder}/`).join('');
  const at = (key: string) => ({ Bucket, Key: prefix + key });

  function failed(error: unknown): never {
    throw new BucketAway(`The bucket ${bucket.path} cannot be used: ${describeError(error)}`);
  }
  const nullIfMissing = (error: unknown) => (isMissing(error) ? null : failed(error));

  return {
    async write(key, content) {
      // What the content throws, such as a file being too large, is not the bucket's failure.
      let own: { error: unknown } | undefined;
      async function* watched() {
        try {
          yield* content;
        } catch (error) {
          own = { error };
          throw error;
        }
      }
      const Body = Readable.from(watched(), { objectMode: false });
      try {
        // It holds 5 MB for each part under way, and takes back its parts if it fails.
        await new Upload({ client, params: { ...at(key), Body }, queueSize: 1 }).done();
      } catch (error) {
        Body.destroy();
        if (own) throw own.error;
        failed(error);
      }
    },

    async read(key, range) {
      const Range = range && `bytes=${range.from}-${range.to}`;
      const found = await client
        .send(new GetObjectCommand({ ...at(key), Range }))
        .catch(nullIfMissing);
      // Given the response itself, hapi would pass the bucket's status and headers on to the browser.
      return (
        found && pipeline(found.Body as Readable, new PassThrough(), () => {}).on('error', () => {})
      );
    },

    sizeOf: (key) =>
      client
        .send(new HeadObjectCommand(at(key)))
        .then(({ ContentLength }) => ContentLength ?? 0, nullIfMissing),

    link: (key, newKey) =>
      client
        .send(new CopyObjectCommand({ ...at(newKey), CopySource: `${Bucket}/${prefix}${key}` }))
        .then(
          () => true,
          () => false,
        ),

    async remove(key) {
      await client.send(new DeleteObjectCommand(at(key))).catch(nullIfMissing);
    },

    async *keys() {
      try {
        for await (const page of paginateListObjectsV2({ client }, { Bucket, Prefix: prefix }))
          yield* (page.Contents ?? [])
            .map(({ Key = '' }) => Key.slice(prefix.length))
            .filter(isFileKey);
      } catch (error) {
        failed(error);
      }
    },

    identify: async () => `bucket ${bucket.path}`,
  };
}
