import { randomBytes } from 'node:crypto';
import { extname } from 'node:path';
import { Refusal } from '../../contract/errors.ts';
import { HOUR, type Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Secrets, Signed } from '../secrets.ts';
import { atMost } from '../streams.ts';
import { detectType } from './media-types.ts';
import { renditionKeys, Renditions } from './renditions.ts';
import type { FileStore, StoredFile } from './store.ts';

const SIGNED_FILE: Signed<{ file: StoredFile; until: number }> = 'file';
const SIGNED_FOR = 6 * HOUR;
const HEAD_BYTES = 4100;
const LONGEST_NAME = 150;

/** Drops folders, and the control and direction marks that can disguise an extension. */
export function displayName(given: string): string {
  const base = given.toWellFormed().split(/[\\/]/).at(-1) ?? '';
  const name =
    base
      .normalize()
      .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
      .trim() || 'file';
  if (name.length <= LONGEST_NAME) return name;
  return (name.slice(0, LONGEST_NAME - 10) + extname(name).slice(0, 10)).toWellFormed();
}

function newKey(tenantId: number): string {
  const random = randomBytes(16).toString('hex');
  return `${tenantId}/${random.slice(0, 2)}/${random.slice(2)}`;
}

/** A file that someone sends us, that we fetch from a channel, or that we record. */
export type Source = 'upload' | 'channel' | 'recording';

/** In bytes: the most for one file, and what is left of the company's quota. */
export type Allowance = (
  tenantId: number,
  source: Source,
) => Promise<{ file: number; room: number }>;

const UNLIMITED = { file: Infinity, room: Infinity };

export class Files {
  readonly renditions: Renditions;
  /** Set by whoever knows the plans. */
  allowance: Allowance = async () => UNLIMITED;
  /** Bytes on their way in, which no row counts yet. */
  private readonly arriving = new Map<number, number>();

  constructor(
    readonly store: FileStore,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {
    this.renditions = new Renditions(store, config.ffmpeg);
  }

  /** With a `source`, the platform's file limits and the company's quota apply too. */
  async save(
    tenantId: number,
    content: AsyncIterable<Buffer>,
    given: { name: string; mimeType: string; maxBytes: number; source?: Source },
  ): Promise<StoredFile> {
    const name = displayName(given.name);
    const key = newKey(tenantId);
    const { file, room } = given.source ? await this.allowance(tenantId, given.source) : UNLIMITED;
    const limit = Math.min(given.maxBytes, file);
    const tooLarge = () => new Refusal('ERR_FILE_TOO_LARGE', { name, limit }, name);
    const arrive = (bytes: number) => {
      const total = (this.arriving.get(tenantId) ?? 0) + bytes;
      this.arriving.set(tenantId, total);
      return total;
    };
    const head: Buffer[] = [];
    let [size, isOver] = [0, false];
    async function* measured() {
      for await (const chunk of atMost(content, limit, tooLarge)) {
        // A store that has failed may still have been reading ahead.
        if (isOver) throw new Error('The write is over');
        if (size < HEAD_BYTES) head.push(chunk);
        size += chunk.length;
        if (arrive(chunk.length) > room) throw new Refusal('ERR_STORAGE_FULL', { name });
        yield chunk;
      }
    }
    await this.store.write(key, measured()).finally(() => {
      isOver = true;
      arrive(-size);
    });
    return { key, name, size, mimeType: await detectType(Buffer.concat(head), given.mimeType) };
  }

  /** Each row owns its file, so that erasing one never takes another's. */
  async copy(tenantId: number, file: StoredFile): Promise<StoredFile> {
    const key = newKey(tenantId);
    if (await this.store.link?.(file.key, key)) return { ...file, key };
    const content = await this.store.read(file.key);
    if (!content) throw new Refusal('ERR_NO_FILE_FOUND');
    return this.save(tenantId, content, { ...file, maxBytes: file.size }).finally(() =>
      content.destroy(),
    );
  }

  async discard(files: readonly Pick<StoredFile, 'key'>[]): Promise<void> {
    for (const { key } of files)
      await Promise.all([key, ...renditionKeys(key)].map((each) => this.store.remove(each)));
  }

  /** Good for six to twelve hours. The expiry is rounded so that the address can be cached. */
  signedUrl(file: StoredFile): string {
    const until = (Math.floor(this.clock.now() / SIGNED_FOR) + 2) * SIGNED_FOR;
    return `${this.config.publicUrl}/files/${this.secrets.sign(SIGNED_FILE, { file, until })}`;
  }

  fromSignature(signature: string): StoredFile {
    const claims = this.secrets.verify(SIGNED_FILE, signature);
    if (!claims || claims.until <= this.clock.now()) throw new Refusal('ERR_NO_FILE_FOUND');
    return claims.file;
  }
}
