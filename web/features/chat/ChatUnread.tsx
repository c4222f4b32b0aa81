import { Badge, VisuallyHidden } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useHasFeature } from '../../api/account.ts';
import { chatsQuery } from './chats.ts';

export function UnreadBadge({ count }: { count: number }) {
  const { t } = useTranslation('chat');
  if (count === 0) return null;
  return (
    <Badge component="span" variant="filled" size="sm" px={6} flex="none">
      <span aria-hidden>{count > 99 ? '99+' : count}</span>
      <VisuallyHidden>{t('unread', { count })}</VisuallyHidden>
    </Badge>
  );
}

/** The unread messages of all of the user's chats. */
export function ChatUnread() {
  const chats = useQuery({ ...chatsQuery, enabled: useHasFeature('chat') }).data ?? [];
  return <UnreadBadge count={chats.reduce((sum, { unread }) => sum + unread, 0)} />;
}
