import { Refusal } from '../../../contract/errors.ts';
import type { FailureReason } from '../../../contract/messages.ts';
import { hiding } from '../../../platform/log.ts';
import { networkFault } from '../../../platform/network-faults.ts';
import { ChannelDown, SendFailure, type SendOutcome } from '../port.ts';

const DETAIL_LENGTH = 400;

/** What a failed call would mean for a message. */
export type Verdict = readonly [SendOutcome, FailureReason];

/** A failed call to a gateway. Its words are fit to show, and hold none of `secrets`. */
export class GatewayFailure extends Error {
  readonly verdict: Verdict;

  constructor(words: string, verdict: Verdict, secrets: readonly string[]) {
    super(hiding(secrets, words).slice(0, DETAIL_LENGTH));
    this.verdict = verdict;
  }
}

/** A copy of parsed JSON that can be stored and shown. */
export const scrubbed = (value: unknown, secrets: readonly string[]): unknown =>
  JSON.parse(
    JSON.stringify(value ?? null, (_name, part: unknown) =>
      typeof part === 'string' ? hiding(secrets, part) : part,
    ),
  );

/** For a call that got no whole answer. */
export function unanswered(error: unknown, secrets: readonly string[]): GatewayFailure {
  const { words, neverLeft } = networkFault(error);
  const wasStopped = error instanceof Refusal && error.code === 'ERR_OUTBOUND_REFUSED';
  const verdict: Verdict =
    neverLeft || wasStopped ? ['retry', 'unreachable'] : ['unknown', 'no-answer'];
  return new GatewayFailure(words, verdict, secrets);
}

/** A gateway can fail after it has passed a message on, so only a 4xx shows that it has not. */
export function verdictOf(status: number): Verdict {
  if (status === 401) return ['refused', 'credentials'];
  if (status === 413) return ['refused', 'too-large'];
  if (status === 429) return ['retry', 'rate-limited'];
  const isRefusal = status >= 400 && status < 500 && status !== 408;
  return isRefusal ? ['refused', 'rejected'] : ['unknown', 'no-answer'];
}

/** A `repeatable` call shows the customer nothing new the second time, so it is never in doubt. */
export function asSendFailure(error: unknown, { repeatable = false } = {}): unknown {
  if (!(error instanceof GatewayFailure)) return error;
  const [outcome, reason] = error.verdict;
  const detail = error.message;
  return repeatable && outcome === 'unknown'
    ? new SendFailure('retry', { reason: 'unreachable', detail })
    : new SendFailure(outcome, { reason, detail });
}

/** `ifRefused` is what it means that the gateway understood this call and said no. */
export function asChannelDown(
  error: unknown,
  ifRefused: ChannelDown['problem'] = 'credentials',
): unknown {
  if (!(error instanceof GatewayFailure)) return error;
  const [outcome, reason] = error.verdict;
  if (reason === 'credentials') return new ChannelDown(reason, error.message);
  return new ChannelDown(outcome === 'refused' ? ifRefused : 'unreachable', error.message);
}
