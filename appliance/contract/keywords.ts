import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Done, Id, Name } from './fields.ts';

/** One message must hold it, and Instagram counts its 1,000 in bytes. */
export const COMMENT_REPLY_LENGTH = 500;

const CommentText = z.string().trim().max(COMMENT_REPLY_LENGTH).default('');

/** It starts a flow from a message or, with no flow, answers a comment. */
export const KeywordFields = z.object({
  keyword: Name,
  /** The whole message must be the keyword. */
  isExact: z.boolean().default(false),
  /** Null for every channel. */
  whatsappId: Id('channel').nullable().default(null),
  chatFlowId: Id('flow').nullable().default(null),
  publicReply: CommentText,
  privateReply: CommentText,
  isActive: z.boolean().default(true),
});
export type KeywordFields = z.infer<typeof KeywordFields>;

export const Keyword = z.object({
  id: z.number(),
  keyword: z.string(),
  isExact: z.boolean(),
  whatsappId: z.number().nullable(),
  chatFlowId: z.number().nullable(),
  publicReply: z.string(),
  privateReply: z.string(),
  isActive: z.boolean(),
});
export type Keyword = z.infer<typeof Keyword>;

const access = 'bots.manage';
const params = z.object({ id: Id('keyword') });

export const listKeywords = endpoint({
  method: 'GET',
  path: '/keywords',
  summary: 'The keywords that start flows or answer comments',
  access,
  reply: z.object({ keywords: z.array(Keyword) }),
});

export const createKeyword = endpoint({
  method: 'POST',
  path: '/keywords',
  summary: 'Add a keyword, with a flow or with a reply to comments',
  access,
  body: KeywordFields,
  reply: Keyword,
});

export const replaceKeyword = endpoint({
  method: 'PUT',
  path: '/keywords/{id}',
  summary: 'Replace a keyword',
  access,
  params,
  body: KeywordFields,
  reply: Keyword,
});

export const deleteKeyword = endpoint({
  method: 'DELETE',
  path: '/keywords/{id}',
  summary: 'Delete a keyword',
  access,
  params,
  reply: Done,
});
