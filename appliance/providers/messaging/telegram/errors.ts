import { TelegramApiError } from 'node-telegram-bot-api';
import type { ChannelProblem } from '../../../contract/channels.ts';
import type { FailureReason } from '../../../contract/messages.ts';
import { hiding } from '../../../platform/log.ts';
import { networkFault } from '../../../platform/network-faults.ts';
import { ChannelDown, SendFailure } from '../port.ts';

interface Diagnosis {
  /** Telegram's error code; absent when it gave no answer. */
  status?: number;
  /** The connection was never made, so Telegram cannot have acted. */
  neverLeft?: boolean;
  /** In milliseconds. */
  retryAfter?: number;
  /** The supergroup that the chat has become. */
  movedTo?: string;
}

/** A failed call, without the token and without the original error, which may quote it. */
export class CallFailed extends Error {
  readonly diagnosis: Diagnosis;

  constructor(message: string, diagnosis: Diagnosis) {
    super(message);
    this.diagnosis = diagnosis;
  }
}

export function diagnose(error: unknown, token: string): CallFailed {
  const secret = token.slice(token.indexOf(':') + 1);
  const safe = (text: string) => hiding([secret], text).slice(0, 300);

  if (error instanceof TelegramApiError) {
    return new CallFailed(safe(error.description || error.message), {
      status: error.errorCode,
      retryAfter: error.retryAfter === undefined ? undefined : error.retryAfter * 1000,
      movedTo: error.migrateToChatId?.toString(),
    });
  }
  const { words, neverLeft } = networkFault(error);
  return new CallFailed(safe(words), { neverLeft });
}

/** Whether Telegram answered 400 with these words. */
export function isBadRequest(error: unknown, words: RegExp): boolean {
  return error instanceof CallFailed && error.diagnosis.status === 400 && words.test(error.message);
}

/** Telegram answers 404 to a token that it cannot even read. */
export function isBadToken(error: unknown): boolean {
  return error instanceof CallFailed && [401, 404].includes(error.diagnosis.status ?? 0);
}

/** What a failed call means for a message. Any other error is returned as it is. */
export function asSendFailure(error: unknown, { repeatable = false } = {}): unknown {
  if (!(error instanceof CallFailed)) return error;
  const { status, neverLeft, retryAfter } = error.diagnosis;
  const detail = error.message;

  if (status === 429) {
    return new SendFailure('retry', { reason: 'rate-limited', detail }, retryAfter);
  }
  if (status !== undefined && status >= 400 && status < 500) {
    return new SendFailure('refused', { reason: refusalReason(error), detail });
  }
  if (neverLeft || repeatable) return new SendFailure('retry', { reason: 'unreachable', detail });
  return new SendFailure('unknown', { reason: 'no-answer', detail });
}

function refusalReason(error: CallFailed): FailureReason {
  const { status } = error.diagnosis;
  if (isBadToken(error)) return 'credentials';
  if (/chat not found|user is deactivated|chat was deleted|can't initiate/i.test(error.message)) {
    return 'unknown-recipient';
  }
  if (status === 403 && /\bbot\b/i.test(error.message)) return 'blocked';
  if (status === 413 || /too big/i.test(error.message)) return 'too-large';
  return 'rejected';
}

/** What a failed call means for the channel. Any other error is returned as it is. */
export function asChannelDown(error: unknown): unknown {
  if (!(error instanceof CallFailed)) return error;
  return new ChannelDown(channelProblem(error), error.message, error.diagnosis.retryAfter);
}

function channelProblem(error: CallFailed): ChannelProblem {
  if (isBadToken(error)) return 'credentials';
  if (error.diagnosis.status === 409) return 'conflict';
  if (isBadRequest(error, /webhook|secret token/i)) return 'webhook-refused';
  return 'unreachable';
}
