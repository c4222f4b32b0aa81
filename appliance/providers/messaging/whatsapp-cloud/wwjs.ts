import { buffer, text } from 'node:stream/consumers';
import { z } from 'zod';
import { Refusal } from '../../../contract/errors.ts';
import { MB } from '../../../contract/limits.ts';
import { jsonIn } from '../../../platform/json-text.ts';
import { networkFault } from '../../../platform/network-faults.ts';
import { DETAIL_LENGTH } from '../meta/failure.ts';
import { openFile } from '../meta/form.ts';
import type { Graph } from '../meta/graph.ts';
import { SendFailure, type OutboundMessage } from '../port.ts';
import { maybe, Words } from './wire.ts';

export interface WwjsServer {
  wwjsUrl: string;
  wwjsSession: string;
  wwjsKey: string;
}

type Means = Pick<Graph, 'options' | 'waits'>;

const Answer = z.object({
  success: z.boolean(),
  error: Words,
  result: maybe(z.object({ _serialized: z.string() })),
});

/** Throws `SendFailure`: `unknown` if the server may have sent it, and otherwise `refused`. */
export async function sendThroughWwjs(
  means: Means,
  server: WwjsServer,
  message: OutboundMessage,
): Promise<void> {
  // Asked first, since a send to a wrong id fails in the same way as one that may have gone.
  const { result } = await call(means, server, 'getNumberId', { number: message.address });
  const { _serialized: chatId } = result ?? {};
  if (!chatId) {
    const detail = 'The number is not on WhatsApp';
    throw new SendFailure('refused', { reason: 'unknown-recipient', detail });
  }
  await call(means, server, 'sendMessage', { chatId, ...(await contentOf(message)) });
}

async function contentOf({ body, file, buttons = [] }: OutboundMessage): Promise<object> {
  if (!file) {
    const menu = buttons.map((label, index) => `${index + 1}. ${label}`).join('\n');
    return { contentType: 'string', content: menu ? `${body}\n\n${menu}` : body };
  }
  const data = (await buffer(await openFile(file))).toString('base64');
  return {
    contentType: 'MessageMedia',
    content: { mimetype: file.mimeType, data, filename: file.name },
    options: { caption: body || undefined, sendAudioAsVoice: file.kind === 'voice' },
  };
}

async function call(
  { options, waits }: Means,
  { wwjsUrl, wwjsSession, wwjsKey }: WwjsServer,
  action: 'getNumberId' | 'sendMessage',
  content: object,
): Promise<z.infer<typeof Answer>> {
  const isSend = action === 'sendMessage';
  function failure(words: string, isCertain: boolean): SendFailure {
    const detail = (wwjsKey ? words.replaceAll(wwjsKey, '[key]') : words).slice(0, DETAIL_LENGTH);
    return new SendFailure(isCertain || !isSend ? 'refused' : 'unknown', {
      reason: 'rejected',
      detail,
    });
  }

  let status: number;
  let reply: string;
  try {
    const response = await options.outbound.request(`${wwjsUrl}/client/${action}/${wwjsSession}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(wwjsKey && { 'x-api-key': wwjsKey }) },
      body: JSON.stringify(content),
      timeout: 'options' in content ? waits.transfer : waits.call,
      // The answer to a send repeats the message, with a picture's preview.
      maxBytes: 20 * MB,
    });
    status = response.status;
    reply = await text(response.body);
  } catch (error) {
    const { words, neverLeft } = networkFault(error);
    const isBarred = error instanceof Refusal && error.code === 'ERR_OUTBOUND_REFUSED';
    if (!isBarred) throw failure(words, neverLeft);
    throw failure('The address is private, and BALCAO_OUTBOUND_ALLOW does not list it', true);
  }

  const answer = Answer.safeParse(jsonIn(reply)).data;
  if (status < 300 && answer?.success) return answer;
  // It answers 500 to whatever its browser throws, which can be after the message has left.
  throw failure(answer?.error ?? `The server answered ${status}`, status >= 400 && status < 500);
}
