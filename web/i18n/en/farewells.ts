import type { farewells as pt } from '../pt/farewells.ts';

export const farewells: typeof pt = {
  title: 'Farewell messages',
  description: "When you resolve a ticket, pick one of these in place of the channel's farewell.",
  new: 'New farewell',
  edit: 'Edit farewell',
  type: 'Type',
  typePlaceholder: 'E.g. After a sale',
  message: 'Message',
  messagePlaceholder: 'E.g. Thank you for your order! We are here if you need us.',
  audience: 'Who uses it',
  everyone: 'Everyone',
  onlyMe: 'Only me',
  showForAll: 'Available to the whole team',
  empty: {
    title: 'No farewells yet',
    description: 'Write one for each way that a conversation ends.',
  },
  delete: {
    title: 'Delete the farewell {{name}}?',
    description: 'Those already sent stay in their conversations.',
  },
};
