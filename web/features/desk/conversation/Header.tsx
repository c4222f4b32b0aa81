import { ActionIcon, Title } from '@mantine/core';
import { IconArrowLeft, IconLayoutSidebarRight } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PersonAvatar } from '../../../ui/PersonAvatar.tsx';
import { Countdown } from '../../sla/Countdown.tsx';
import { CallButton } from '../../voice/phone-buttons.tsx';
import { IconButton } from '../IconButton.tsx';
import { DESK_PATH } from '../paths.ts';
import { TicketChannelIcon } from '../TicketChannelIcon.tsx';
import { useConversation } from './context.ts';
import classes from './Header.module.css';
import { TicketActions } from './TicketActions.tsx';

export interface HeaderProps {
  showsContact: boolean;
  onContact: () => void;
}

export function Header({ showsContact, onContact }: HeaderProps) {
  const { t } = useTranslation('desk');
  const { ticket } = useConversation();
  const { contact, channel, queue, username, isGroup, sla } = ticket;

  return (
    <div className={classes.root}>
      <ActionIcon
        component={Link}
        to={DESK_PATH}
        hiddenFrom="sm"
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={t('conversation.back')}
      >
        <IconArrowLeft size={20} aria-hidden />
      </ActionIcon>
      <span className={classes.picture}>
        <PersonAvatar name={contact.name} picture={contact.profilePicUrl} isGroup={isGroup} />
      </span>
      <div className={classes.titles}>
        <Title order={2} fz="md" lh={1.3}>
          <bdi>{contact.name}</bdi>
        </Title>
        <div className={classes.subtitle}>
          {sla && <Countdown sla={sla} isWordy />}{' '}
          <TicketChannelIcon channel={channel} size={13} decorative />{' '}
          {[channel.name, queue?.name, username].filter(Boolean).join(' · ')}
        </div>
      </div>
      <CallButton ticket={ticket} />
      <TicketActions />
      <IconButton
        icon={IconLayoutSidebarRight}
        label={t('contact.label')}
        aria-expanded={showsContact}
        data-contact="open"
        onClick={onContact}
      />
    </div>
  );
}
