import { z } from 'zod';
import type { AiType } from '../../contract/integrations.ts';
import { ServiceFailure } from '../../platform/service-call.ts';
import type { AiClient } from './client.ts';
import type { Question, Reply } from './port.ts';

const HAND_OVER = {
  name: 'transfer_to_person',
  description:
    'Hands the conversation to a member of staff. Call it when the customer asks for a person, or needs something that you cannot do or do not know.',
  parameters: { type: 'object', properties: {} },
};

const Completion = z.object({
  choices: z
    .array(
      z.object({
        finish_reason: z.string().nullish(),
        message: z.object({
          content: z.string().nullish(),
          tool_calls: z.array(z.object({ function: z.object({ name: z.string() }) })).nullish(),
        }),
      }),
    )
    .min(1),
});

const ModelResponse = z.object({
  status: z.string(),
  incomplete_details: z.object({ reason: z.string() }).nullish(),
  output: z.array(
    z.object({
      type: z.string(),
      name: z.string().optional(),
      content: z.array(z.object({ type: z.string(), text: z.string().optional() })).nullish(),
    }),
  ),
});

/** With why it ended, to explain an empty one. */
type Ended = Reply & { ending: string };

async function complete(client: AiClient, type: AiType, question: Question): Promise<Ended> {
  const { model, instructions, lines, maxTokens, temperature, mayHandOver, signal } = question;
  const json = {
    model,
    messages: [...(instructions ? [{ role: 'system', content: instructions }] : []), ...lines],
    [type === 'deepseek' ? 'max_tokens' : 'max_completion_tokens']: maxTokens ?? undefined,
    temperature: temperature ?? undefined,
    tools: mayHandOver ? [{ type: 'function', function: HAND_OVER }] : undefined,
  };
  const [choice] = client.read(
    Completion,
    await client.succeed('/chat/completions', { json, signal }),
  ).choices;
  return {
    text: choice?.message.content ?? '',
    wantsPerson:
      choice?.message.tool_calls?.some((call) => call.function.name === HAND_OVER.name) ?? false,
    ending: choice?.finish_reason ?? '',
  };
}

/** The history is ours to send each time: one kept at OpenAI could be neither trimmed nor erased with its contact. */
async function respond(client: AiClient, _type: AiType, question: Question): Promise<Ended> {
  const { model, instructions, lines, maxTokens, temperature, mayHandOver, signal } = question;
  const json = {
    model,
    instructions: instructions || undefined,
    input: lines,
    store: false,
    max_output_tokens: maxTokens ?? undefined,
    temperature: temperature ?? undefined,
    tools: mayHandOver ? [{ type: 'function', ...HAND_OVER, strict: false }] : undefined,
  };
  const { status, incomplete_details, output } = client.read(
    ModelResponse,
    await client.succeed('/responses', { json, signal }),
  );
  const parts = output.flatMap((item) => (item.type === 'message' ? (item.content ?? []) : []));
  return {
    text: parts.map((part) => (part.type === 'output_text' ? part.text : '')).join(''),
    wantsPerson: output.some(
      (item) => item.type === 'function_call' && item.name === HAND_OVER.name,
    ),
    ending: incomplete_details?.reason ?? status,
  };
}

/** Reasoning models refuse a temperature, and some small ones refuse tools. Both can do without. */
function withoutRefused(question: Question, error: unknown): Question {
  if (error instanceof ServiceFailure && error.problem === 'refused') {
    if (typeof question.temperature === 'number' && /temperature/i.test(error.message))
      return { ...question, temperature: null };
    if (question.mayHandOver && /tool/i.test(error.message))
      return { ...question, mayHandOver: false };
  }
  throw error;
}

export async function ask(client: AiClient, type: AiType, question: Question): Promise<Reply> {
  let reply: Ended;
  try {
    reply = await (type === 'openai-assistant' ? respond : complete)(client, type, question);
  } catch (error) {
    return ask(client, type, withoutRefused(question, error));
  }
  const text = reply.text
    .replace(/<think>.*?(<\/think>|$)/gs, '')
    .replaceAll('\0', '')
    .trim()
    .toWellFormed();
  if (text || reply.wantsPerson) return { text, wantsPerson: reply.wantsPerson };
  const hint = /length|max_output_tokens/.test(reply.ending)
    ? '; its reasoning used up the token limit'
    : '';
  throw client.failure('unreadable', `The model gave an empty reply (${reply.ending})${hint}`);
}
