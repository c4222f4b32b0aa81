import { z } from 'zod';
import { ask } from './chat.ts';
import { AiClient, type Reach } from './client.ts';
import { ElevenLabs } from './elevenlabs.ts';
import type { AiServices } from './port.ts';

/** The speech API has no call that lists them. */
const OPENAI_VOICES = [
  'alloy',
  'ash',
  'ballad',
  'cedar',
  'coral',
  'echo',
  'marin',
  'sage',
  'shimmer',
  'verse',
];
const USUAL_SPEECH_MODEL = 'gpt-4o-mini-tts';

/** The services go by the file's name, and know neither `.oga` nor `.opus`. */
const EXTENSIONS = [
  [/mpeg|mp3/, 'mp3'],
  [/mp4|m4a|aac/, 'm4a'],
  [/webm/, 'webm'],
  [/wav/, 'wav'],
  [/flac/, 'flac'],
] as const;

const Models = z.object({ data: z.array(z.object({ id: z.string() })) });

export const aiServices = (reach: Reach): AiServices => ({
  async models(account) {
    const client = new AiClient(reach, account);
    const { data } = client.read(Models, await client.succeed('/models'));
    return [...new Set(data.map(({ id }) => id))].sort();
  },

  ask: (account, question) => ask(new AiClient(reach, account), account.type, question),

  async transcribe(account, { bytes, mimeType, model, signal }) {
    const client = new AiClient(reach, account);
    const extension = EXTENSIONS.find(([pattern]) => pattern.test(mimeType))?.[1] ?? 'ogg';
    const form = new FormData();
    form.set('model', model);
    form.set('response_format', 'json');
    form.set('file', new Blob([new Uint8Array(bytes)], { type: mimeType }), `audio.${extension}`);
    const answer = await client.succeed('/audio/transcriptions', { form, signal });
    return client
      .read(z.object({ text: z.string() }), answer)
      .text.replaceAll('\0', '')
      .trim();
  },

  voices: async (account) =>
    account.type === 'elevenlabs'
      ? new ElevenLabs(reach, account).voices()
      : OPENAI_VOICES.map((id) => ({ id, name: id })),

  async speak(account, utterance) {
    if (account.type === 'elevenlabs') return new ElevenLabs(reach, account).speak(utterance);
    const { text, model, voice, signal } = utterance;
    const json = { model: model || USUAL_SPEECH_MODEL, input: text, voice, response_format: 'mp3' };
    return (
      await new AiClient(reach, { ...account, type: 'openai' }).succeed('/audio/speech', {
        json,
        signal,
      })
    ).bytes;
  },
});
