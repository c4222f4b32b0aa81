import { VisuallyHidden } from '@mantine/core';
import {
  IconAlertCircle,
  IconAlertTriangle,
  IconCornerUpLeft,
  IconTagFilled,
} from '@tabler/icons-react';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Ticket } from '../../../../appliance/contract/tickets.ts';
import { useAccount } from '../../../api/account.ts';
import { PersonAvatar } from '../../../ui/PersonAvatar.tsx';
import { QueueBadge } from '../../../ui/QueueBadge.tsx';
import { TicketClock } from '../TicketClock.tsx';
import { useDraft, useOutgoing } from '../composer/unsent.ts';
import { briefMoment } from '../days.ts';
import { Excerpt } from '../messages/Excerpt.tsx';
import { ticketPath } from '../paths.ts';
import { StatusBadge } from '../StatusBadge.tsx';
import { TicketChannelIcon } from '../TicketChannelIcon.tsx';
import classes from './TicketRow.module.css';

interface Props {
  ticket: Ticket;
  isOpen: boolean;
  isTabStop: boolean;
  showsStatus: boolean;
  onFocus: (ticketId: number) => void;
}

export const TicketRow = memo(function TicketRow(props: Props) {
  const { ticket, isOpen, isTabStop, showsStatus, onFocus } = props;
  const { t } = useTranslation(['desk', 'common']);
  const isMine = useAccount().userId === ticket.userId;
  const unread = ticket.unreadMessages;

  return (
    <Link
      to={ticketPath(ticket.id)}
      className={classes.root}
      aria-current={isOpen ? 'page' : undefined}
      data-unread={unread > 0 || undefined}
      tabIndex={isTabStop ? 0 : -1}
      onFocus={() => onFocus(ticket.id)}
    >
      <div className={classes.picture}>
        <PersonAvatar
          name={ticket.contact.name}
          picture={ticket.contact.profilePicUrl}
          isGroup={ticket.isGroup}
          size={40}
        />
        <span className={classes.channel} title={ticket.channel.name}>
          <TicketChannelIcon channel={ticket.channel} size={13} decorative />
        </span>
      </div>
      <div className={classes.lines}>
        <div className={classes.line}>
          <bdi className={classes.name}>{ticket.contact.name}</bdi>
          {ticket.outageId !== null && (
            <IconAlertTriangle
              size={14}
              className={classes.outage}
              role="img"
              aria-label={t('list.outage')}
            />
          )}
          <TicketClock ticket={ticket} />
          <time className={classes.time} dateTime={ticket.lastMessageAt}>
            {briefMoment(ticket.lastMessageAt)}
          </time>
        </div>
        <div className={classes.line}>
          <span className={classes.preview}>
            <Preview ticket={ticket} isOpen={isOpen} />
          </span>
          {unread > 0 && (
            <span className={classes.unread}>
              <span aria-hidden>{unread > 99 ? '99+' : unread}</span>
              <VisuallyHidden>{t('list.unread', { count: unread })}</VisuallyHidden>
            </span>
          )}
        </div>
        <div className={classes.labels}>
          {showsStatus && <StatusBadge status={ticket.status} isBot={ticket.isBot} />}
          {ticket.queue ? <QueueBadge queue={ticket.queue} /> : <span>{t('common:noQueue')}</span>}
          <Tags tags={ticket.contact.tags} />
          {ticket.username && !isMine && (
            <span className={classes.assignee} title={ticket.username}>
              {ticket.contact.tags.length > 0 ? ticket.username.split(' ')[0] : ticket.username}
            </span>
          )}
          <VisuallyHidden>{ticket.channel.name}</VisuallyHidden>
        </div>
      </div>
    </Link>
  );
});

/** The row has room for one name, and shows the others by their colours. */
const MOST_TAGS = 4;

function Tags({ tags }: Pick<Ticket['contact'], 'tags'>) {
  if (tags.length === 0) return null;
  const names = tags.map(({ name }) => name).join(', ');
  return (
    <span className={classes.tags} title={names}>
      {tags.slice(0, MOST_TAGS).map(({ id, color }) => (
        <IconTagFilled key={id} size={12} color={color} aria-hidden />
      ))}
      <span>{names}</span>
    </span>
  );
}

/** What needs the agent's attention comes before the last message. */
function Preview({ ticket, isOpen }: Pick<Props, 'ticket' | 'isOpen'>) {
  const { t } = useTranslation('desk');
  const draft = useDraft(ticket.id);
  const outgoing = useOutgoing(ticket.id);
  const drafted = draft.body.trim() || draft.files[0]?.name;

  if (outgoing.some(({ state }) => state !== 'sending')) {
    return (
      <span className={classes.unsent}>
        <IconAlertCircle size={14} aria-hidden /> {t('list.unsent')}
      </span>
    );
  }
  if (drafted && !isOpen && ticket.can.reply && ticket.unreadMessages === 0) {
    return (
      <>
        <span className={classes.draft}>{t('list.draft')}</span> {drafted}
      </>
    );
  }
  if (!ticket.can.read) return <i>{t('list.hidden')}</i>;
  return (
    <>
      {ticket.answered && (
        <>
          <IconCornerUpLeft size={14} aria-hidden />
          <VisuallyHidden>{t('list.answered')}</VisuallyHidden>
        </>
      )}{' '}
      {ticket.lastMessageKind && (
        <Excerpt kind={ticket.lastMessageKind} body={ticket.lastMessage} />
      )}
    </>
  );
}
