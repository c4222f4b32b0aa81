import type { contacts as pt } from '../pt/contacts.ts';

export const contacts: typeof pt = {};
