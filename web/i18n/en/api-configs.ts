import type { apiConfigs as pt } from '../pt/api-configs.ts';

export const apiConfigs: typeof pt = {
  title: 'External API',
  description:
    'Let other systems, such as n8n or your ERP, send messages and manage contacts and tickets.',
  new: 'New access',
  edit: 'Edit access',
  address: 'API address',
  renewedAt: 'Token issued on {{when}}',
  active: 'Active',
  inactive: 'Off',
  empty: {
    title: 'No access yet',
    description: 'Create one for each system. It gets an address and a token of its own.',
  },
  menu: {
    usage: 'How to use it',
    sent: 'Messages sent',
    callbacks: 'Callbacks',
    edit: 'Edit',
    renew: 'Renew the token',
    delete: 'Delete',
  },
  renew: {
    title: 'Renew the token of “{{name}}”?',
    description: 'The present token stops working at once. Replace it in the other system next.',
  },
  delete: {
    title: 'Delete “{{name}}”?',
    description: 'The system that uses this token loses access. The messages that it sent stay.',
  },
  form: {
    nameExample: 'ERP, n8n, online shop',
    url: 'Callback address (optional)',
    urlHint: "Gets each message's status, customers' answers, and the channel's ups and downs.",
    secret: 'Callback key (optional)',
    secretHint: 'Sent in the X-N8N-API-KEY header.',
    secretKept: 'A key is saved. Left blank, it stays as long as the site is the same.',
  },
  usage: {
    title: 'How to use “{{name}}”',
    once: 'Copy the token now: it is not shown again. Whoever has it can send messages and read your contacts.',
    token: 'Token',
    example: 'An example request',
    exampleHint: 'Put in your own number, with its country code.',
    hello: 'Hello!',
    reference: 'Every call, in OpenAPI',
  },
  sent: {
    title: 'Messages of “{{name}}”',
    to: 'To',
    message: 'Message',
    empty: 'Nothing sent in the last {{days}} days',
  },
};
