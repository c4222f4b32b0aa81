import type { Readable } from 'node:stream';
import Ammo from '@hapi/ammo';
import type { ResponseObject, ResponseToolkit } from '@hapi/hapi';
import contentDisposition from 'content-disposition';
import { Refusal } from '../../contract/errors.ts';
import type { FileQuery } from '../../contract/files.ts';
import type { Files } from '../files/files.ts';
import { hasThumbnail, isPlayable, needsPlayableCopy, UNKNOWN_TYPE } from '../files/media-types.ts';
import type { StoredFile } from '../files/store.ts';
import { headerOf, type Call } from './call.ts';

/** Given one, the library encodes the real name. Otherwise it sends accents as raw Latin-1, which browsers garble. */
const inAscii = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/g, '_');

const dispositionOf = (name: string, type: 'inline' | 'attachment') =>
  contentDisposition(name, { type, fallback: inAscii(name) });

/** For a file that is made as it is sent, such as an export. */
export const sendDownload = (h: ResponseToolkit, name: string, type: string, content: Readable) =>
  h
    .response(content)
    .type(type)
    .header('cache-control', 'no-store')
    .header('content-disposition', dispositionOf(name, 'attachment'));

/** Where a form cannot be made the original stands in, except for a video's picture. */
async function inForm(
  files: Files,
  file: StoredFile,
  form: NonNullable<FileQuery['form']>,
): Promise<StoredFile | null> {
  const applies =
    form === 'thumbnail' ? hasThumbnail(file.mimeType) : needsPlayableCopy(file.mimeType);
  if (!applies) return file;
  return files.renditions
    .of(file, form === 'thumbnail' ? 'webp' : 'm4a')
    .catch(() => (file.mimeType.startsWith('video/') ? null : file));
}

/** The one door for people's files. Only what cannot run a script is shown; the rest is saved. */
export async function sendFile(
  files: Files,
  { request, h }: Call,
  original: StoredFile,
  { download = false, form }: Partial<FileQuery> = {},
): Promise<ResponseObject> {
  const file = form && !download ? await inForm(files, original, form) : original;
  if (!file) return h.response().code(204);
  const asked = headerOf(request, 'range');
  const ranges = asked ? Ammo.header(asked, file.size) : null;
  if (asked && !ranges)
    return h.response().code(416).header('content-range', `bytes */${file.size}`);
  const range = ranges?.length === 1 ? ranges[0] : undefined;

  const content = await files.store.read(file.key, range);
  if (!content) throw new Refusal('ERR_NO_FILE_FOUND');
  const playable = isPlayable(file.mimeType);
  const response = h
    .response(content)
    .type(playable ? file.mimeType : UNKNOWN_TYPE)
    .bytes(range ? range.to - range.from + 1 : file.size)
    .etag(file.key.slice(-24))
    .header('accept-ranges', 'bytes')
    // The browser may keep a copy, but asks before each use, so access is checked every time.
    .header('cache-control', 'private, no-cache')
    .header(
      'content-security-policy',
      "default-src 'none'; media-src 'self'; style-src 'unsafe-inline'; sandbox allow-same-origin",
    )
    .header(
      'content-disposition',
      dispositionOf(file.name, playable && !download ? 'inline' : 'attachment'),
    );
  return range
    ? response.code(206).header('content-range', `bytes ${range.from}-${range.to}/${file.size}`)
    : response;
}
