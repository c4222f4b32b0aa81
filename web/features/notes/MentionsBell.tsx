import type { FloatingPosition } from '@mantine/core';
import { IconAt, IconBell } from '@tabler/icons-react';
import { t as translate } from 'i18next';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { LiveEvent } from '../../../appliance/contract/events.ts';
import { live } from '../../api/live/live.ts';
import { notifyUser } from '../../app/alerts.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { ticketPath } from '../desk/paths.ts';
import { Bell, BellLine, BellList } from './Bell.tsx';
import { markMentionsRead, useMentions } from './mentions.ts';

function alertTo(event: LiveEvent): void {
  if (event.type !== 'note' || event.mention?.isRead !== false) return;
  const { id, username, body, ticketId } = event.note;
  const path = ticketPath(ticketId);
  notifyUser({
    key: `mention.${id}`,
    title: translate('notes:mentions.alert', { author: username }),
    body,
    path,
  });
}

/** The notes that mention the user. It also sounds the alert for a new one. */
export function MentionsBell({ position = 'right-end' }: { position?: FloatingPosition }) {
  const { t } = useTranslation('notes');
  const query = useMentions();
  const count = query.data?.mentions.filter(({ isRead }) => !isRead).length ?? 0;
  useEffect(() => live.subscribe((events) => events.forEach(alertTo)), []);

  return (
    <Bell
      icon={IconBell}
      title={t('mentions.title')}
      unread={count}
      unreadLabel={t('mentions.unread', { count })}
      readAllLabel={t('mentions.readAll')}
      position={position}
      onReadAll={markMentionsRead}
    >
      {(close) => (
        <Loaded query={query}>
          {({ mentions }) =>
            mentions.length === 0 ? (
              <EmptyState
                icon={IconAt}
                title={t('mentions.empty.title')}
                description={t('mentions.empty.description')}
              />
            ) : (
              <BellList>
                {mentions.map(({ note, contactName, isRead }) => (
                  <BellLine
                    key={note.id}
                    ticketId={note.ticketId}
                    heading={t('mentions.line', { author: note.username, contact: contactName })}
                    at={note.createdAt}
                    isRead={isRead}
                    onOpen={close}
                  >
                    {note.body}
                  </BellLine>
                ))}
              </BellList>
            )
          }
        </Loaded>
      )}
    </Bell>
  );
}
