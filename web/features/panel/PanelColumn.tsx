import { Badge, Box, Button, ColorSwatch, Text } from '@mantine/core';
import { IconArrowsExchange, IconInbox } from '@tabler/icons-react';
import { memo, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { PanelUser } from '../../../appliance/contract/panel.ts';
import type { Ticket } from '../../../appliance/contract/tickets.ts';
import { useColleagues } from '../../api/directory.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { PersonAvatar } from '../../ui/PersonAvatar.tsx';
import { IconButton } from '../desk/IconButton.tsx';
import { LIVE } from '../desk/list/tabs.ts';
import { useTickets } from '../desk/list/use-tickets.ts';
import { ticketPath } from '../desk/paths.ts';
import { TicketChannelIcon } from '../desk/TicketChannelIcon.tsx';
import { TicketClock } from '../desk/TicketClock.tsx';
import type { Column } from './columns.ts';
import classes from './panel.module.css';

interface Props {
  column: Column;
  grouping: 'user' | 'queue';
  onTransfer: (ticket: Ticket) => void;
}

export function PanelColumn(props: Props) {
  const { t } = useTranslation(['panel', 'desk', 'common']);
  const { user, queue, available, open, pending } = props.column;
  const titleId = useId();
  const picture = useColleagues().data?.users.find(({ id }) => id === user?.id)?.profilePictureUrl;
  const nobody = t(props.grouping === 'user' ? 'desk:contact.unassigned' : 'common:noQueue');
  const cap = user?.maxOpenTickets;
  const load = [
    pending > 0 && t('column.pending', { count: pending }),
    cap ? t('column.capped', { open, cap }) : open > 0 && t('column.open', { count: open }),
  ];

  return (
    <section className={classes.column} aria-labelledby={titleId}>
      <div className={classes.heading}>
        {user && <PersonAvatar name={user.name} picture={picture} size={32} />}
        {queue && <ColorSwatch color={queue.color} size={12} mx={4} />}
        {!user && !queue && <IconInbox size={20} aria-hidden />}
        <Box flex={1} miw={0}>
          <Text component="h2" id={titleId} fz="sm" fw={600} truncate>
            {user?.name ?? queue?.name ?? nobody}
          </Text>
          <Text fz="xs" c="dimmed">
            {load.filter(Boolean).join(' · ') || t('column.none')}
          </Text>
        </Box>
        {user && <Presence user={user} open={open} />}
        {available !== undefined && (
          <Badge color={available > 0 ? 'green' : pending > 0 ? 'red' : 'gray'} flex="none">
            {available > 0 ? t('column.available', { count: available }) : t('column.nobody')}
          </Badge>
        )}
      </div>
      {open + pending > 0 && <Tickets {...props} />}
    </section>
  );
}

const presenceColors = { offline: 'gray', paused: 'yellow', full: 'blue', online: 'green' };

function Presence({ user, open }: { user: PanelUser; open: number }) {
  const { t } = useTranslation(['panel', 'shell']);
  const atWork = open >= (user.maxOpenTickets ?? Infinity) ? 'full' : 'online';
  const state = user.isOnline ? (user.isPaused ? 'paused' : atWork) : 'offline';
  return (
    <Badge color={presenceColors[state]} flex="none">
      {t(state === 'full' ? 'column.full' : `shell:presence.${state}`)}
    </Badge>
  );
}

function Tickets({ column, grouping, onTransfer }: Props) {
  const { t } = useTranslation('desk');
  const { query, next } = useTickets({ ...column.filter, status: LIVE });
  return (
    <div className={classes.tickets}>
      <Loaded query={query} skeleton={[40]}>
        {({ items }) => (
          <ul>
            {items.map((ticket) => (
              <Row key={ticket.id} ticket={ticket} grouping={grouping} onTransfer={onTransfer} />
            ))}
          </ul>
        )}
      </Loaded>
      {next.state !== 'none' && (
        <Button
          variant="subtle"
          size="xs"
          fullWidth
          loading={next.state === 'loading'}
          onClick={next.load}
        >
          {t(next.state === 'failed' ? 'list.moreFailed' : 'contact.more')}
        </Button>
      )}
    </div>
  );
}

const Row = memo(function Row({
  ticket,
  grouping,
  onTransfer,
}: Omit<Props, 'column'> & { ticket: Ticket }) {
  const { t } = useTranslation(['panel', 'desk', 'common']);
  const { id, contact, channel, queue, username, can } = ticket;
  return (
    <li className={classes.ticket}>
      <Link to={ticketPath(id)}>
        <TicketChannelIcon channel={channel} size={16} />
        <Box flex={1} miw={0}>
          <Text fz="sm" fw={ticket.unreadMessages > 0 ? 600 : 400} lh={1.3} truncate>
            <bdi>{contact.name}</bdi>
          </Text>
          <Text fz="xs" c="dimmed" truncate>
            {grouping === 'user'
              ? (queue?.name ?? t('common:noQueue'))
              : (username ?? t('desk:statuses.pending'))}
          </Text>
        </Box>
        <TicketClock ticket={ticket} />
      </Link>
      {can.transfer && (
        <IconButton
          icon={IconArrowsExchange}
          label={t('transfer', { name: contact.name })}
          onClick={() => onTransfer(ticket)}
        />
      )}
    </li>
  );
});
