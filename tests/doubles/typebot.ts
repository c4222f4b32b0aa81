import { randomUUID } from 'node:crypto';
import { Reply } from './service.ts';

const notFound = (message) =>
  new Reply(404, { defined: false, code: 'NOT_FOUND', status: 404, message });

export const text = (...children) => ({
  id: randomUUID(),
  type: 'text',
  content: {
    type: 'richText',
    richText: [
      {
        type: 'p',
        children: children.map((child) => (typeof child === 'string' ? { text: child } : child)),
      },
    ],
  },
});

export const choice = (...labels) => ({
  type: 'choice input',
  items: labels.map((content) => ({ id: `id-${content}`, content })),
});

/** `flow(variables)` is a generator: it yields each turn's fields, and is given the customer's answer. */
export function mountTypebot(services, slug, flow) {
  const sessions = new Map();

  function advance(sessionId, run, answer?) {
    const { value: turn, done } = run.next(answer);
    if (done) sessions.delete(sessionId);
    else sessions.set(sessionId, { run, input: turn.input });
    return { messages: [], ...turn };
  }

  const mount = services.mount(`typebot-${randomUUID()}`, ({ path, body }) => {
    if (path.endsWith('/startChat')) {
      if (path !== `/api/v1/typebots/${slug}/startChat`) throw notFound('Typebot not found');
      const sessionId = randomUUID();
      return {
        sessionId,
        ...(body.isOnlyRegistering
          ? { messages: [] }
          : advance(sessionId, flow(body.prefilledVariables))),
      };
    }
    const sessionId = path.split('/').at(-2);
    const { run, input } = sessions.get(sessionId) ?? {};
    if (!run) throw notFound('Session not found.');
    if (!input?.items) return advance(sessionId, run, body.message);
    // A position does not match, and case matters.
    const item = input.items.find(({ id, content }) => [id, content].includes(body.message));
    return item
      ? advance(sessionId, run, item.content)
      : { messages: [text('Invalid message. Please, try again.')], input };
  });
  return Object.assign(mount, { forget: () => sessions.clear() });
}
