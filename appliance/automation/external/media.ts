import { basename } from 'node:path/posix';
import { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import type { Platform } from '../../platform/platform.ts';

const maxBytes = limits.agentUploads.file;

function nameOf(url: string, disposition = ''): string {
  try {
    const given = disposition && contentDisposition.parse(disposition).parameters['filename'];
    return given || decodeURIComponent(basename(new URL(url).pathname));
  } catch {
    return basename(new URL(url).pathname);
  }
}

/** Gathers a request's files, so that all of them can be dropped if it comes to nothing. */
export class Media {
  readonly gathered: StoredFile[] = [];

  constructor(
    private readonly platform: Platform,
    private readonly tenantId: number,
  ) {}

  private async keep(content: AsyncIterable<Buffer>, name: string, mimeType: string) {
    const given = { name, mimeType, maxBytes, source: 'upload' as const };
    const file = await this.platform.files.save(this.tenantId, content, given);
    this.gathered.push(file);
    if (file.size === 0) throw new Refusal('ERR_EMPTY_FILE', { name: file.name }, file.name);
    return file;
  }

  async fetch(url: string, name?: string): Promise<StoredFile> {
    try {
      const { status, headers, body } = await this.platform.outbound.request(url, {
        timeout: MINUTE,
        maxBytes,
      });
      const type = headers['content-type'] ?? '';
      try {
        if (status !== 200) throw new Error(`it answered ${status}`);
        return await this.keep(body, name ?? nameOf(url, headers['content-disposition']), type);
      } finally {
        body.destroy();
      }
    } catch (error) {
      if (error instanceof Refusal || !(error instanceof Error)) throw error;
      const cause = `${new URL(url).host}: ${error.message}`;
      throw new Refusal('ERR_API_MEDIA', { detail: cause }, cause);
    }
  }

  decode({ media, fileName, mediaType }: Record<'media' | 'fileName' | 'mediaType', string>) {
    const prefix = /^data:([^;,]*)[^,]{0,200},/.exec(media);
    const encoded = media.slice(prefix?.[0].length ?? 0);
    // Node would skip what is not base64, and make a damaged file of the rest.
    if (/[^\w+/=\s-]/.test(encoded))
      throw new Refusal('ERR_INVALID_INPUT', { field: 'mediaMessage.media' }, 'it is not base64');
    const content = Readable.from([Buffer.from(encoded, 'base64')]);
    return this.keep(content, fileName, prefix?.[1] ?? mediaType);
  }
}
