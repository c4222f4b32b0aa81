import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { useEffect, useMemo } from 'react';
import { countMessages } from '../../../appliance/contract/messages.ts';
import type { Ticket } from '../../../appliance/contract/tickets.ts';
import { useAccount } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { live } from '../../api/live/live.ts';
import { notifyUser } from '../../app/alerts.ts';
import { unreadInTitle } from '../../ui/use-page-title.ts';
import { ticketPath } from './paths.ts';
import { watchMoves } from './ticket-moves.ts';

/** Catching up after a long absence must not bury the screen in notifications. */
const MOST_AT_ONCE = 3;

function previewOf({ lastMessage, lastMessageKind }: Ticket): string {
  if (!lastMessageKind) return t('alerts:newMessage');
  return lastMessage || t(`desk:messages.kinds.${lastMessageKind}`);
}

export function useTicketAlerts(): void {
  useEffect(
    () =>
      live.subscribe((events) => {
        const news = events.flatMap((event) =>
          event.type === 'ticket' && event.alert ? { ...event, alert: event.alert } : [],
        );
        for (const { ticket, alert } of news.slice(-MOST_AT_ONCE)) {
          notifyUser({
            key: `ticket.${ticket.id}.${alert}.${alert === 'message' ? ticket.lastMessageAt : ticket.updatedAt}.${ticket.sla?.goal}`,
            title: ticket.contact.name,
            body: alert === 'message' ? previewOf(ticket) : t(`alerts:${alert}`),
            path: ticketPath(ticket.id),
          });
        }
      }),
    [],
  );
}

/** Puts the unread messages of the user's own tickets in the tab's title and on the app's icon. */
export function useUnreadInTitle(): void {
  const { userId } = useAccount();
  const options = useMemo(
    () =>
      live.query<number>({
        queryKey: ['tickets', 'unread'],
        fetch: async ({ signal }) => (await call(countMessages, { signal })).count,
        apply: (count) => count,
        outdatedBy: watchMoves((ticket) =>
          String(ticket.userId === userId && ticket.unreadMessages),
        ),
      }),
    [userId],
  );
  const unread = useQuery(options).data ?? 0;

  useEffect(() => {
    showUnread(unread);
    return () => showUnread(0);
  }, [unread]);
}

function showUnread(count: number): void {
  unreadInTitle.set(count);
  if ('setAppBadge' in navigator) navigator.setAppBadge(count).catch(() => undefined);
}
