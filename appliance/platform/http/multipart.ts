import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import busboy from 'busboy';
import type { Endpoint } from '../../contract/endpoint.ts';
import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import type { Files } from '../files/files.ts';
import type { StoredFile } from '../files/store.ts';
import { parseJson } from './json-body.ts';

export interface Upload {
  /** A field that is repeated becomes a list. */
  fields: Record<string, unknown>;
  files: StoredFile[];
}

interface Destination {
  files: Files;
  tenantId: number;
  allowed: NonNullable<Endpoint['uploads']>;
}

const FIELDS = 50;
const malformed = () =>
  new Refusal('ERR_INVALID_INPUT', undefined, 'the multipart body is malformed or cut short');

function openParser(headers: IncomingHttpHeaders, files: number) {
  try {
    // Browsers send file names as UTF-8, and busboy would read them as Latin-1.
    return busboy({
      headers,
      defParamCharset: 'utf8',
      limits: { files, fields: FIELDS, fieldSize: limits.jsonBodyBytes / 8 },
    });
  } catch {
    throw malformed();
  }
}

/** A form has only text, so a field named `json` may carry the others as an object. */
function withJson({ json, ...fields }: Record<string, string | string[]>): Upload['fields'] {
  if (typeof json !== 'string') return fields;
  const given = parseJson(Buffer.from(json));
  return { ...(typeof given === 'object' && given), ...fields };
}

/** Streams each file into the store. If anything is refused, none of them stays. */
export async function readMultipart(
  stream: Readable,
  headers: IncomingHttpHeaders,
  { files, tenantId, allowed }: Destination,
): Promise<Upload> {
  const parser = openParser(headers, allowed.count);
  const fields = new Map<string, string | string[]>();
  const saving: Promise<StoredFile>[] = [];
  let total = 0;

  async function* counted(content: AsyncIterable<Buffer>) {
    for await (const chunk of content) {
      total += chunk.length;
      if (total > allowed.total) throw new Refusal('ERR_FILE_TOO_LARGE', { limit: allowed.total });
      yield chunk;
    }
  }

  async function save(
    content: Readable,
    { filename = '', mimeType }: Partial<busboy.FileInfo> & { mimeType: string },
  ) {
    const file = await files.save(tenantId, counted(content), {
      name: filename,
      mimeType,
      maxBytes: allowed.file,
      source: 'upload',
    });
    if (file.size > 0) return file;
    await files.discard([file]);
    throw new Refusal('ERR_EMPTY_FILE', { name: file.name }, file.name);
  }

  try {
    await new Promise<void>((resolve, reject) => {
      const tooLarge = () => reject(new Refusal('ERR_BODY_TOO_LARGE'));
      parser.on('field', (name, value, { valueTruncated }) => {
        if (valueTruncated) tooLarge();
        const earlier = fields.get(name);
        // Forms turn every line break into CRLF.
        const text = value.replaceAll('\r\n', '\n');
        fields.set(name, earlier === undefined ? text : [earlier, text].flat());
      });
      parser.on('file', (_field, content, info) => {
        // It can fail before the store begins to read it.
        content.on('error', () => {});
        const saved = save(content, info);
        saved.catch(reject);
        saving.push(saved);
      });
      parser.on('filesLimit', () =>
        reject(new Refusal('ERR_TOO_MANY_FILES', { limit: allowed.count })),
      );
      parser.on('fieldsLimit', tooLarge);
      parser.on('error', () => reject(malformed()));
      parser.on('close', resolve);
      stream.on('error', () => reject(malformed())).pipe(parser);
    });
    return { fields: withJson(Object.fromEntries(fields)), files: await Promise.all(saving) };
  } catch (error) {
    stream.unpipe(parser);
    parser.destroy(malformed());
    const saved = await Promise.allSettled(saving);
    await files.discard(
      saved.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])),
    );
    throw error;
  }
}
