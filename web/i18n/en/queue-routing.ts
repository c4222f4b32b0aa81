import type { queueRouting as pt } from '../pt/queue-routing.ts';

export const queueRouting: typeof pt = {
  title: 'When a ticket comes',
  keywords: 'Keywords',
  keywordsHint: 'Whoever writes one of them comes to this queue. Press Enter after each one.',
  transferMessage: 'Transfer message',
  transferHint: "If empty, staff's transfers use the channel's.",
  checkOnlineUsers: 'Check that someone is online',
  fallback: 'With nobody online, send it to',
  stay: 'It stays in this queue',
  noUsersMessage: 'Message when nobody is there',
  integration: 'Integration that answers',
  noIntegration: 'None',
  onTransfer: 'Also start it when staff transfer here',
};
