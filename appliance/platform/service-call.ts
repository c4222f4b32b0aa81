import { buffer } from 'node:stream/consumers';
import type { z } from 'zod';
import { Refusal } from '../contract/errors.ts';
import type { ServiceProblem } from '../contract/service-problems.ts';
import { jsonIn } from './json-text.ts';
import { hiding } from './log.ts';
import { networkFault } from './network-faults.ts';
import type { Outbound, OutboundRequest } from './outbound.ts';

const DETAIL_LENGTH = 300;

/** A failed call to a company's outside service. Its message is fit to show to an admin. */
export class ServiceFailure extends Error {
  readonly problem: ServiceProblem;

  constructor(problem: ServiceProblem, words: string) {
    super(words.slice(0, DETAIL_LENGTH).toWellFormed().replaceAll('\0', ''));
    this.problem = problem;
  }
}

/** Where a service is: at the company's own address, or else at the operator's. */
export interface Base {
  url: string;
  isTrusted: boolean;
}

export const baseOf = (own: string | undefined, operators = ''): Base =>
  own ? { url: own.replace(/\/+$/, ''), isTrusted: false } : { url: operators, isTrusted: true };

export interface ServiceCall extends Omit<OutboundRequest, 'isTrusted'> {
  query?: Record<string, string>;
  json?: unknown;
  form?: URLSearchParams | FormData;
}

export interface Answer {
  status: number;
  bytes: Buffer;
  /** Undefined if it is not JSON. */
  json: unknown;
}

async function encoded({ json, form, body }: ServiceCall) {
  if (json !== undefined) return { type: 'application/json', body: JSON.stringify(json) };
  if (!form) return { type: null, body };
  const content = new Response(form);
  return {
    type: content.headers.get('content-type'),
    body: Buffer.from(await content.arrayBuffer()),
  };
}

function problemOf(status: number): ServiceProblem {
  if (status === 401 || status === 403) return 'credentials';
  if (status === 402) return 'credit';
  if (status === 404) return 'not-found';
  return status === 408 || status === 429 || status >= 500 ? 'busy' : 'refused';
}

/** Calls to one service. What it throws holds none of `secrets`. */
export class ServiceClient {
  constructor(
    private readonly outbound: Outbound,
    private readonly base: Base,
    private readonly secrets: readonly (string | undefined)[],
    private readonly usual: ServiceCall = {},
  ) {}

  failure(problem: ServiceProblem, words: string): ServiceFailure {
    return new ServiceFailure(problem, hiding(this.secrets, words));
  }

  /** For an answer whose status is an error. `words` are the service's own, if it gave any. */
  rejection({ status }: Answer, words?: string, problem = problemOf(status)): ServiceFailure {
    return this.failure(problem, words ? `HTTP ${status}: ${words}` : `HTTP ${status}`);
  }

  /** Gives any whole answer, whatever its status. */
  async call(path: string, given: ServiceCall = {}): Promise<Answer> {
    const call = { ...this.usual, ...given };
    const { type, body } = await encoded(call);
    const query = call.query ? `?${new URLSearchParams(call.query).toString()}` : '';
    try {
      const response = await this.outbound.request(this.base.url + path + query, {
        ...call,
        method: call.method ?? (body === undefined ? 'GET' : 'POST'),
        headers: {
          'user-agent': 'Balcao',
          ...(type && { 'content-type': type }),
          ...this.usual.headers,
          ...given.headers,
        },
        body,
        isTrusted: this.base.isTrusted,
      });
      const bytes = await buffer(response.body);
      return { status: response.status, bytes, json: jsonIn(bytes) };
    } catch (error) {
      call.signal?.throwIfAborted();
      if (error instanceof Refusal)
        throw this.failure(
          error.code === 'ERR_OUTBOUND_REFUSED' ? 'private' : 'unreadable',
          error.message,
        );
      const { words, neverLeft } = networkFault(error);
      throw this.failure(neverLeft ? 'unreachable' : 'no-answer', words);
    }
  }

  /** Takes only the fields that `shape` names: some services answer with their customers' passwords. */
  read<T>(shape: z.ZodType<T>, answer: Answer): T {
    if (answer.status >= 300) throw this.rejection(answer);
    const result = shape.safeParse(answer.json);
    if (result.success) return result.data;
    const where =
      answer.json === undefined
        ? 'is not JSON'
        : `is not as expected at "${result.error.issues[0]?.path.join('.') ?? ''}"`;
    throw this.failure('unreadable', `The answer ${where}`);
  }
}
