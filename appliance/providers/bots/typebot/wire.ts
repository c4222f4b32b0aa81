import { z } from 'zod';
import type { Bubble, Expectation } from '../port.ts';
import { plainText, RichNode } from './rich-text.ts';

const Text = z.string().nullish().catch(null);

const Message = z.object({
  id: z.string(),
  type: z.string(),
  content: z
    .object({ type: Text, url: Text, markdown: Text, richText: z.array(RichNode).nullish() })
    .nullish(),
});

const Action = z.object({
  lastBubbleBlockId: Text,
  expectsDedicatedReply: z.boolean().nullish(),
  wait: z.object({ secondsToWaitFor: z.number() }).nullish().catch(null),
  redirect: z.object({ url: Text }).nullish(),
});

const Input = z.object({
  type: z.string(),
  items: z.array(z.object({ id: z.string(), content: Text, title: Text })).nullish(),
  options: z.object({ isMultipleChoice: z.boolean().nullish() }).nullish(),
});

export const TypebotTurn = z.object({
  sessionId: z.string().optional(),
  messages: z.array(Message),
  input: Input.nullish(),
  clientSideActions: z.array(Action).nullish(),
});
type TypebotTurn = z.infer<typeof TypebotTurn>;

function bubblesOfMessage(
  { type, content }: z.infer<typeof Message>,
  hasMarkup: boolean,
): Bubble[] {
  if (type === 'text') {
    const text = content?.markdown ?? plainText(content?.richText ?? [], hasMarkup);
    return text ? [{ type: 'text', text }] : [];
  }
  if (!content?.url) return [];
  const isFile =
    type === 'image' || type === 'audio' || (type === 'video' && (content.type ?? 'url') === 'url');
  return [isFile ? { type: 'file', url: content.url } : { type: 'text', text: content.url }];
}

/** Scripts and requests are meant for a browser, and are never run. */
function bubblesOfAction({ wait, redirect }: z.infer<typeof Action>): Bubble[] {
  if (wait) return [{ type: 'wait', seconds: wait.secondsToWaitFor }];
  return redirect?.url ? [{ type: 'text', text: redirect.url }] : [];
}

export function bubblesOf(
  { messages, clientSideActions }: TypebotTurn,
  hasMarkup: boolean,
): Bubble[] {
  const after = (id: string | undefined) =>
    (clientSideActions ?? [])
      .filter(
        ({ lastBubbleBlockId }) =>
          messages.find((message) => message.id === lastBubbleBlockId)?.id === id,
      )
      .flatMap(bubblesOfAction);
  return [
    ...after(undefined),
    ...messages.flatMap((message) => [
      ...bubblesOfMessage(message, hasMarkup),
      ...after(message.id),
    ]),
  ];
}

export function expectationOf({ input, clientSideActions }: TypebotTurn): Expectation {
  if (clientSideActions?.some(({ expectsDedicatedReply }) => expectsDedicatedReply))
    return { type: 'nothing' };
  if (!input) return { type: 'end' };
  if (input.type === 'payment input') return { type: 'payment' };
  if (input.type === 'file input') return { type: 'file' };
  if (!input.type.endsWith('choice input') || !input.items?.length) return { type: 'text' };
  return {
    type: 'choice',
    options: input.items.map(({ id, content, title }, index) => ({
      id,
      label: (content ?? title)?.trim() || String(index + 1),
    })),
    isMultiple: input.options?.isMultipleChoice ?? false,
  };
}
