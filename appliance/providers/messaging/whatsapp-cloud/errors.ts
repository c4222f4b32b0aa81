import { SECOND } from '../../../platform/clock.ts';
import type { FailureReason } from '../../../contract/messages.ts';
import { GraphFailure } from '../meta/failure.ts';
import { failedCheck, withoutCode } from '../meta/outcomes.ts';
import { SendFailure } from '../port.ts';

const BAD_TOKEN = [0, 190];
const PAIR_THROTTLED = 131056;
const MEDIA_REFUSED = 131053;

// Meta's code decides, never the HTTP status: throttling comes as a 400.
const passing: [FailureReason, number[]][] = [
  ['rate-limited', [4, 17, 613, 80007, 130429, PAIR_THROTTLED]],
  ['unreachable', [1, 2, 131000, 131016, 131057, 133004]],
];

// `credentials` and `restricted` flag the whole channel. A barred country (130497) or a cap after
// spam reports (131048) stops only some messages, so neither is among them.
const final: [FailureReason, number[]][] = [
  ['credentials', [...BAD_TOKEN, 3, 10, 131005]],
  ['restricted', [368, 131031, 131042, 131045, 133006, 133010]],
  ['window-closed', [131047]],
  ['unknown-recipient', [131026]],
  ['blocked', [131050]],
  ['rate-limited', [131049]],
  ['spam-limited', [131048, 131064]],
];

const lookUp = (table: typeof final, code: number) =>
  table.find(([, codes]) => codes.includes(code))?.[0];

export function reasonOf(code: number): FailureReason {
  const lacksPermission = code >= 200 && code <= 299;
  if (lacksPermission) return 'credentials';
  return lookUp(passing, code) ?? lookUp(final, code) ?? 'rejected';
}

const codeOf = (error: unknown) =>
  error instanceof GraphFailure ? error.diagnosis.code : undefined;

export const isBadToken = (error: unknown) => BAD_TOKEN.some((code) => code === codeOf(error));
export const isMediaRefused = (error: unknown) => codeOf(error) === MEDIA_REFUSED;

/**
 * What a failed call means for a message. A `repeatable` call shows the customer nothing new the
 * second time, so it is never in doubt. Any other error is returned as it is.
 */
export function asSendFailure(error: unknown, { repeatable = false } = {}): unknown {
  if (!(error instanceof GraphFailure)) return error;
  const { status = 0, code } = error.diagnosis;
  const detail = error.message;
  if (code === undefined) return withoutCode(error, repeatable);

  const reason = reasonOf(code);
  if (lookUp(passing, code)) {
    // Meta lets one customer be written to every six seconds.
    const pause = code === PAIR_THROTTLED ? 6 * SECOND : undefined;
    return new SendFailure('retry', { reason, detail }, pause);
  }
  if (reason === 'rejected' && status >= 500) {
    return new SendFailure('retry', { reason: 'unreachable', detail });
  }
  return new SendFailure('refused', { reason, detail });
}

export function isThrottled(error: unknown): boolean {
  const code = codeOf(error);
  return code !== undefined && lookUp(passing, code) === 'rate-limited';
}

export const asChannelDown = (error: unknown) => failedCheck(error, reasonOf);
