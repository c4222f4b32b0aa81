import { Group, Text, TextInput, VisuallyHidden } from '@mantine/core';
import { IconSearch, IconUsers } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Chat } from '../../../appliance/contract/chat.ts';
import { fold } from '../../../appliance/contract/folding.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { briefMoment } from '../desk/days.ts';
import { PresenceAvatar, standingOf } from '../profile/PresenceAvatar.tsx';
import classes from './chat.module.css';
import { excerptOf, keyOf, pathOf } from './chats.ts';
import { UnreadBadge } from './ChatUnread.tsx';

export function ChatList({ query, open }: { query: UseQueryResult<Chat[]>; open?: Chat }) {
  const { t } = useTranslation(['chat', 'common']);
  const [search, setSearch] = useState('');

  function show(chats: Chat[]) {
    const found = chats.filter(({ name }) => fold(name).includes(fold(search.trim())));
    if (chats.length === 0)
      return (
        <EmptyState
          icon={IconUsers}
          title={t('nobody.title')}
          description={t('nobody.description')}
        />
      );
    if (found.length === 0)
      return <EmptyState icon={IconSearch} title={t('common:nothingFound')} />;
    return (
      <ul aria-label={t('title')}>
        {found.map((chat) => (
          <li key={keyOf(chat)}>
            <ChatRow chat={chat} isOpen={chat === open} />
          </li>
        ))}
      </ul>
    );
  }

  return (
    <div className={classes.pane}>
      <div className={classes.header}>
        <TextInput
          type="search"
          flex={1}
          aria-label={t('search')}
          placeholder={t('search')}
          leftSection={<IconSearch size={16} aria-hidden />}
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <div className={classes.list}>
        <Loaded query={query}>{show}</Loaded>
      </div>
    </div>
  );
}

function ChatRow({ chat, isOpen }: { chat: Chat; isOpen: boolean }) {
  const { t } = useTranslation(['chat', 'profile']);
  const { lastMessage: last, unread } = chat;
  const isTeam = chat.kind === 'team';
  const standing = isTeam ? t('team') : t(`profile:presence.${standingOf(chat)}`);
  const author = last?.fromMe ? t('you') : isTeam && last?.sender.name;

  return (
    <Link to={pathOf(chat)} className={classes.row} aria-current={isOpen || undefined}>
      <PresenceAvatar person={chat} size={40} isGroup={isTeam} />
      <div className={classes.words}>
        <Group gap="xs" wrap="nowrap">
          <Text size="sm" fw={unread > 0 ? 650 : 500} flex={1} truncate>
            {chat.name}
          </Text>
          {last && (
            <Text size="xs" c="dimmed">
              <VisuallyHidden>{standing} </VisuallyHidden>
              {briefMoment(last.createdAt)}
            </Text>
          )}
        </Group>
        <Group gap="xs" wrap="nowrap">
          <Text size="sm" c="dimmed" flex={1} truncate>
            {author && `${author}: `}
            {last ? excerptOf(last) : standing}
          </Text>
          <UnreadBadge count={unread} />
        </Group>
      </div>
    </Link>
  );
}
