import { useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import type { Contact } from '../../../appliance/contract/contacts.ts';
import { getPhone, type LineKind } from '../../../appliance/contract/phone.ts';
import type { Callee } from '../../../appliance/contract/phone-frames.ts';
import { useCan } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { listQuery } from '../../api/lists.ts';
import { createStore } from '../../api/store.ts';

// All that the desk needs of voice. The softphone itself is downloaded only by users who have a line.

const phoneQuery = listQuery('callLines', (options) => call(getPhone, options));

/** Null for a user who has nothing to call through. */
export function usePhone() {
  const phone = useQuery(phoneQuery).data;
  if (!phone || (phone.lines.length === 0 && !phone.pbx)) return null;
  const kinds = new Set<LineKind>([
    ...(phone.pbx ? (['sip'] as const) : []),
    ...phone.lines.map(({ kind }) => kind),
  ]);
  return { ...phone, kinds: [...kinds] };
}

export type PhoneAccess = NonNullable<ReturnType<typeof usePhone>>;

export function useMayCall({ isGroup, number }: Contact): boolean {
  // Whoever may not see numbers cannot tell whether there is one, and is told on trying.
  const mayHaveNumber = !useCan('contacts.numbers') || number !== null;
  return usePhone() !== null && mayHaveNumber && !isGroup;
}

export interface Wanted extends Callee {
  name: string;
}

/** Whether the softphone is open, and whom the user has just clicked to call. */
export const dialer = createStore<{ isOpen: boolean; wanted?: Wanted }>({ isOpen: false });

export const useDialer = () => useSyncExternalStore(dialer.subscribe, dialer.get);

export const requestCall = (wanted: Wanted) => dialer.set({ isOpen: true, wanted });
