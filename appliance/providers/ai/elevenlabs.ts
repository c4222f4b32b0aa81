import { z } from 'zod';
import type { Choice } from '../../contract/integrations.ts';
import { MINUTE } from '../../platform/clock.ts';
import {
  baseOf,
  ServiceClient,
  type Answer,
  type ServiceCall,
} from '../../platform/service-call.ts';
import type { Reach } from './client.ts';
import type { Account, Utterance } from './port.ts';

const USUAL_MODEL = 'eleven_multilingual_v2';
const MOST_PAGES = 10;

const Complaint = z.object({ detail: z.object({ status: z.string(), message: z.string() }) });

const Voices = z.object({
  voices: z.array(z.object({ voice_id: z.string(), name: z.string().nullish() })),
  next_page_token: z.string().nullish(),
});

export class ElevenLabs extends ServiceClient {
  constructor({ config, outbound }: Reach, { url, key = '' }: Account<unknown>) {
    super(outbound, baseOf(url, config.hosted.elevenlabs), [key], {
      headers: { 'xi-api-key': key },
      timeout: MINUTE,
    });
  }

  private async succeed(path: string, call?: ServiceCall): Promise<Answer> {
    const answer = await this.call(path, call);
    if (answer.status < 300) return answer;
    const { status, message } = Complaint.safeParse(answer.json).data?.detail ?? {};
    throw this.rejection(answer, message, status === 'quota_exceeded' ? 'credit' : undefined);
  }

  async voices(): Promise<Choice[]> {
    const found: Choice[] = [];
    const query: Record<string, string> = { page_size: '100' };
    for (let page = 0; page < MOST_PAGES; page++) {
      const { voices, next_page_token } = this.read(
        Voices,
        await this.succeed('/v2/voices', { query }),
      );
      found.push(...voices.map(({ voice_id, name }) => ({ id: voice_id, name: name ?? voice_id })));
      if (!next_page_token) break;
      query['next_page_token'] = next_page_token;
    }
    return found;
  }

  async speak({ text, model, voice, signal }: Utterance): Promise<Buffer> {
    const path = `/v1/text-to-speech/${encodeURIComponent(voice)}?output_format=mp3_44100_128`;
    return (await this.succeed(path, { json: { text, model_id: model || USUAL_MODEL }, signal }))
      .bytes;
  }
}
