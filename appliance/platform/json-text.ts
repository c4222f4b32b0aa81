import { limits } from '../contract/limits.ts';

const [QUOTE, ESCAPE, COMMA, ...BRACKETS] = Buffer.from('"\\,[{]}');
const [OPEN_LIST, OPEN_OBJECT, CLOSE_LIST, CLOSE_OBJECT] = BRACKETS;

/**
 * What there is too much of, told from the bytes. Once parsed it would be too late: each `{}` takes
 * twenty times its length in memory.
 */
export function excessIn(bytes: Buffer, mostValues: number): 'depth' | 'values' | undefined {
  let [depth, values, isInText] = [0, 0, false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) isInText = !isInText;
    else if (isInText) at += byte === ESCAPE ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA && ++depth > limits.jsonDepth) return 'depth';
      if (++values > mostValues) return 'values';
    }
  }
  return undefined;
}

/** What another server or program wrote. Undefined if it is not JSON, or more than we take. */
export function jsonIn(given: Buffer | string): unknown {
  const bytes = typeof given === 'string' ? Buffer.from(given) : given;
  if (excessIn(bytes, limits.jsonValues.provider)) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
