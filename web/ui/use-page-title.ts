import { useDocumentTitle } from '@mantine/hooks';
import { useSyncExternalStore } from 'react';
import { useSite } from '../api/site.ts';
import { createStore } from '../api/store.ts';

/** Leads the tab's title on every screen. */
export const unreadInTitle = createStore(0);

export function usePageTitle(title: string): void {
  const unread = useSyncExternalStore(unreadInTitle.subscribe, unreadInTitle.get);
  useDocumentTitle(`${unread > 0 ? `(${unread}) ` : ''}${title} · ${useSite().name}`);
}
