import type { Readable } from 'node:stream';
import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import { atMost } from '../streams.ts';

const invalid = (cause: string) => new Refusal('ERR_INVALID_INPUT', undefined, cause);

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return (
    depth >= limits.jsonDepth || Object.values(value).some((inner) => isTooDeep(inner, depth + 1))
  );
}

export async function readBytes(stream: Readable, limit: number): Promise<Buffer> {
  const tooLarge = () => new Refusal('ERR_BODY_TOO_LARGE', { limit });
  const chunks: Buffer[] = [];
  // The stream must outlive a refusal, or the client would get a reset instead of the reason.
  for await (const chunk of atMost(stream.iterator({ destroyOnReturn: false }), limit, tooLarge))
    chunks.push(chunk);
  return Buffer.concat(chunks);
}

export function parseJson(bytes: Buffer): unknown {
  let value: unknown;
  try {
    value = JSON.parse(bytes.toString());
  } catch {
    throw invalid('the body is not valid JSON');
  }
  if (isTooDeep(value))
    throw invalid(`the body is nested more than ${limits.jsonDepth} levels deep`);
  return value;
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
