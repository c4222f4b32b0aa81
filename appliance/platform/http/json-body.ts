import type { Readable } from 'node:stream';
import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import { excessIn } from '../json-text.ts';
import { atMost } from '../streams.ts';

const invalid = (cause: string) => new Refusal('ERR_INVALID_INPUT', undefined, cause);

export async function readBytes(stream: Readable, limit: number): Promise<Buffer> {
  const tooLarge = () => new Refusal('ERR_BODY_TOO_LARGE', { limit });
  const chunks: Buffer[] = [];
  // The stream must outlive a refusal, or the client would get a reset instead of the reason.
  for await (const chunk of atMost(stream.iterator({ destroyOnReturn: false }), limit, tooLarge))
    chunks.push(chunk);
  return Buffer.concat(chunks);
}

export function parseJson(bytes: Buffer, mostValues: number = limits.jsonValues.request): unknown {
  const excess = excessIn(bytes, mostValues);
  if (excess === 'depth')
    throw invalid(`the body is nested more than ${limits.jsonDepth} levels deep`);
  if (excess) throw invalid(`the body has more than ${mostValues} values`);
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw invalid('the body is not valid JSON');
  }
}

/** An empty body counts as `{}`. */
export async function readJson(
  stream: Readable,
  contentType: string | undefined,
  limit: number = limits.jsonBodyBytes,
): Promise<unknown> {
  const bytes = await readBytes(stream, limit);
  if (bytes.length === 0) return {};
  if (!/^application\/json\b/i.test(contentType ?? ''))
    throw invalid('the Content-Type must be application/json');
  return parseJson(bytes);
}
