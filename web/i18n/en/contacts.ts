import type { contacts as pt } from '../pt/contacts.ts';

export const contacts: typeof pt = {
  filter: {
    search: 'Search',
    searchHint: 'Name, phone, email or CPF',
    any: 'Any',
    tags: 'Tags',
    lanes: 'CRM lanes',
    wallets: 'Wallets',
    noWallet: 'No wallet',
    states: 'States (by area code)',
    extraName: 'Extra field',
    extraValue: '{{name}} is',
    anyValue: 'Any value',
  },
};
