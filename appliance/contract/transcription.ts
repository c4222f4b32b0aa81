import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { Credential, Done, Id, WebAddress } from './fields.ts';
import { ServiceFault } from './service-problems.ts';

export const usualTranscriptionModels = {
  openai: 'gpt-transcribe',
  groq: 'whisper-large-v3-turbo',
} as const;

const fields = {
  provider: z.enum(['openai', 'groq']),
  /** For a compatible server of one's own. */
  url: WebAddress.optional(),
  /** Empty takes the provider's usual one. */
  model: z.string().trim().max(200).default(''),
  /** The customer gets the text too. */
  reply: z.boolean().default(false),
  groups: z.boolean().default(false),
};

export const TranscriptionOptions = z.object(fields);
export type TranscriptionOptions = z.infer<typeof TranscriptionOptions>;

/** Left out, `apiKey` keeps its value as long as the provider and address do. */
export const TranscriptionInput = z.object({ ...fields, apiKey: Credential.optional() });
export type TranscriptionInput = z.infer<typeof TranscriptionInput>;

export const Transcription = z.object({ ...fields, fault: ServiceFault.nullable() });
export type Transcription = z.infer<typeof Transcription>;

const path = '/channels/{id}/transcription';
const params = z.object({ id: Id('channel') });

export const getTranscription = endpoint({
  method: 'GET',
  path,
  summary: "How a channel's voice notes are put into words; null if they are not",
  access: 'bots.manage',
  params,
  reply: z.object({ transcription: Transcription.nullable() }),
});

export const setTranscription = endpoint({
  method: 'PUT',
  path,
  summary: "Put a channel's voice notes into words",
  access: 'bots.manage',
  params,
  body: TranscriptionInput,
  reply: Transcription,
});

export const stopTranscription = endpoint({
  method: 'DELETE',
  path,
  summary: "Stop transcribing a channel's voice notes, and forget the key",
  access: 'bots.manage',
  params,
  reply: Done,
});
