import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { SetupError } from '../../platform/config.ts';
import { writeDurably } from '../../platform/files/durable.ts';
import { describeError } from '../../platform/log.ts';
import { damaged, type Entry } from './format.ts';

const AGE_MARK = 'age-encryption.org/';
/** 64 MB for scrypt. The usual factor takes four times that, which a small server may not have. */
const WORK_FACTOR = 16;

/** Reads only as fast as it is read. `Readable.toWeb` would count chunks as bytes, and hold gigabytes. */
function webStreamOf(source: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  const chunks = source[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    async cancel() {
      await chunks.return?.();
    },
  });
}

async function encrypted(
  plain: AsyncIterable<Uint8Array>,
  passphrase: string,
): Promise<AsyncIterable<Uint8Array>> {
  const encrypter = new (await import('age-encryption')).Encrypter();
  encrypter.setPassphrase(passphrase);
  encrypter.setScryptWorkFactor(WORK_FACTOR);
  return encrypter.encrypt(webStreamOf(plain));
}

async function decrypted(
  sealed: AsyncIterable<Uint8Array>,
  passphrase: string | undefined,
): Promise<AsyncIterable<Uint8Array>> {
  if (!passphrase)
    throw new SetupError(
      'The backup is encrypted; give its passphrase with --passphrase-stdin or BALCAO_BACKUP_PASSPHRASE',
      { name: 'locked' },
    );
  const decrypter = new (await import('age-encryption')).Decrypter();
  decrypter.addPassphrase(passphrase);
  return decrypter.decrypt(webStreamOf(sealed)).catch(() => {
    throw new SetupError('The passphrase does not open this backup', { name: 'wrongPassphrase' });
  });
}

export async function isEncrypted(path: string): Promise<boolean> {
  const file = await open(path).catch((error: unknown) => {
    throw new SetupError(`Cannot read the backup: ${describeError(error)}`);
  });
  const { buffer } = await file.read(Buffer.alloc(AGE_MARK.length)).finally(() => file.close());
  return buffer.toString() === AGE_MARK;
}

export async function writeArchive(
  path: string,
  entries: AsyncIterable<Entry>,
  passphrase: string | undefined,
): Promise<void> {
  const tar = (await import('tar-stream')).pack();
  // It can fail before anything reads it.
  tar.on('error', () => {});
  async function fill(): Promise<void> {
    for await (const { name, size, content } of entries)
      await pipeline(
        Readable.from(content),
        tar.entry({ name, size, mode: 0o600 }) as unknown as NodeJS.WritableStream,
      );
    tar.finalize();
  }
  const filling = fill().catch((error: unknown) =>
    tar.destroy(error instanceof Error ? error : new Error(String(error))),
  );
  const bytes = tar as AsyncIterable<Uint8Array>;
  try {
    await writeDurably(path, passphrase ? await encrypted(bytes, passphrase) : bytes);
  } finally {
    tar.destroy();
    await filling;
  }
}

async function* orDamaged<T>(source: AsyncIterable<T>): AsyncGenerator<T> {
  try {
    yield* source;
  } catch (error) {
    throw damaged(describeError(error));
  }
}

/** Each entry's content must be read before the next is asked for. `onRead` gets the bytes of the file read so far. */
export async function* readArchive(
  path: string,
  passphrase: string | undefined,
  onRead: (bytes: number) => void,
): AsyncGenerator<Entry> {
  const isSealed = await isEncrypted(path);
  const file = createReadStream(path);
  const tar = (await import('tar-stream')).extract();
  try {
    const plain = isSealed ? await decrypted(file, passphrase) : file;
    const feeding = pipeline(
      Readable.from(plain, { objectMode: false }),
      tar as unknown as NodeJS.WritableStream,
    ).then(() => null, describeError);
    for await (const entry of orDamaged(tar)) {
      yield {
        name: entry.header.name,
        size: entry.header.size,
        content: orDamaged(entry as AsyncIterable<Buffer>),
      };
      onRead(file.bytesRead);
    }
    const fault = await feeding;
    if (fault) throw damaged(fault);
  } finally {
    file.destroy();
    tar.destroy();
  }
}
