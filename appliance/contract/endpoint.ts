import type { z } from 'zod';
import type { Permission } from './permissions.ts';

/**
 * One HTTP route as both sides see it. The server validates with it and documents it in
 * `/openapi.json`; the browser's client takes its types from it.
 */
export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  summary: string;
  /** Checked before the input. A `public` route does its own checking, if any. */
  access: 'public' | 'signed-in' | Permission;
  /** A public route that takes an API config's token as its bearer. */
  isForApiToken?: true;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The body may also be multipart, with files of these sizes in bytes. */
  uploads?: { file: number; total: number; count: number };
  /** For a JSON body that may be larger than the usual limit. */
  jsonBytes?: number;
  /** The handler reads the body itself, up to this many bytes, to check a signature over them. */
  rawBodyBytes?: number;
  /** The JSON that comes back, or the media type of a reply that is not JSON. */
  reply: z.ZodType | string;
  /** What an unexpected failure answers, in place of `ERR_INTERNAL`. */
  fault?: 'ERR_CREATING_TICKET' | 'ERR_CREATING_MESSAGE';
  /** Still answers when the company's plan has expired. */
  whenExpired?: true;
}

export const endpoint = <const E extends Endpoint>(definition: E): E => definition;

type Part = 'params' | 'query' | 'body';

/** What a caller sends. */
export type Sent<E extends Endpoint, P extends Part> = E[P] extends z.ZodType
  ? z.input<E[P]>
  : undefined;

/** What a handler receives, after validation. */
export type Received<E extends Endpoint, P extends Part> = E[P] extends z.ZodType
  ? z.output<E[P]>
  : undefined;

export type Reply<E extends Endpoint> = E['reply'] extends z.ZodType ? z.output<E['reply']> : never;
