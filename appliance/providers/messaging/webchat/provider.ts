import { once } from 'node:events';
import { limits } from '../../../contract/limits.ts';
import type { MessagingProvider } from '../port.ts';

/** Visitors read and write through our own routes, so a reply is sent as soon as its turn comes. */
export const webchatProvider: MessagingProvider = {
  type: 'webchat',
  capabilities: {
    textLength: limits.messageLength,
    captionLength: limits.messageLength,
    fileBytes: limits.agentUploads.file,
    buttons: true,
    quote: false,
    edit: false,
    deleteWithinHours: null,
    reactions: [],
    audioCaption: true,
    windowHours: null,
    templates: false,
  },
  usesWebhook: () => false,
  sendIsRepeatable: true,
  connectionless: true,
  parse: () => [{ type: 'unreadable', reason: 'A web chat takes no payloads' }],
  open: () => ({
    async run(session, signal) {
      await session.connected();
      if (!signal.aborted) await once(signal, 'abort');
    },
    send: async ({ id }) => ({ providerId: String(id) }),
  }),
};
