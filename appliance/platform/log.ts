import { pino, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

const SENSITIVE = [
  'authorization',
  'cookie',
  'password',
  'token',
  'secret',
  'body',
  'text',
  'payload',
];

/** Bot tokens travel in URLs and passwords in connection strings, and errors quote both. */
export function withoutSecrets(text: string): string {
  return text
    .replace(/(?<!\d)\d{3,}(:|%3A)[\w-]{16,}/gi, '[token]')
    .replace(/(:\/\/[^\s:/@]*):[^\s@/]+@/g, '$1:[password]@');
}

/** For what a service says back, which may quote a secret that we sent, plainly or as part of a URL. */
export const hiding = (secrets: readonly (string | null | undefined)[], text: string) =>
  secrets
    .flatMap((secret) => (secret ? [secret, encodeURIComponent(secret.toWellFormed())] : []))
    .reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);

/** One line about an error that is safe to log, store and show to an operator. */
export function describeError(error: unknown): string {
  // A name with several addresses fails with one error for each, and no words of its own.
  if (error instanceof AggregateError && !error.message) return describeError(error.errors[0]);
  return withoutSecrets(error instanceof Error ? error.message : String(error)).slice(0, 500);
}

/** Drivers hang rows and requests on their errors, so only these fields are let through. */
function presentError(error: unknown) {
  if (!(error instanceof Error)) return { message: describeError(error) };
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: describeError(error),
    stack: error.stack
      ?.split('\n')
      .filter((line) => line.startsWith('    at '))
      .join('\n'),
  };
}

/** JSON lines. Log ids, never what people wrote; the redaction is only a safety net. */
export function createLog(level: string, destination: DestinationStream): Log {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: presentError },
      redact: SENSITIVE.flatMap((key) => [key, `*.${key}`]),
    },
    destination,
  );
}
