import type { chat as pt } from '../pt/chat.ts';

export const chat: typeof pt = {
  title: 'Team chat',
  search: 'Find a person or team',
  unread_one: '{{count}} unread message',
  unread_other: '{{count}} unread messages',
  you: 'You',
  team: 'Team',
  teamOf: 'You, {{names}}',
  teamOnline: '{{online}} online',
  messages: 'Messages with {{name}}',
  write: 'Message to {{name}}',
  send: 'Send',
  attach: 'Attach files',
  sending: 'Sending…',
  discard: 'Discard',
  download: 'Download {{name}}',
  departed: '{{name}} no longer has access. The chat stays here to be read.',
  nobody: {
    title: 'Nobody to talk to yet',
    description: 'Your colleagues appear here once they are added under Users.',
  },
  choose: {
    title: 'Choose a chat',
    description: 'Only those in a chat can read it. Customers see none of this.',
  },
  empty: {
    title: 'No messages yet',
    description: 'Write the first one below.',
  },
};
