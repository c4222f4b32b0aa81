import { Button, Text, Title } from '@mantine/core';
import { useClipboard, useLocalStorage } from '@mantine/hooks';
import {
  IconCheck,
  IconChevronDown,
  IconChevronRight,
  IconCopy,
  IconPencil,
  IconStarFilled,
  IconX,
} from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ticket } from '../../../../appliance/contract/tickets.ts';
import { useCan, useHasFeature } from '../../../api/account.ts';
import { useUserChannels } from '../../../api/directory.ts';
import { formatDateTime } from '../../../i18n/format.ts';
import { formatPhone } from '../../../i18n/phone.ts';
import { PersonAvatar } from '../../../ui/PersonAvatar.tsx';
import { QueueBadge } from '../../../ui/QueueBadge.tsx';
import { onDemand } from '../../../ui/on-demand.tsx';
import { ContactSchedules } from '../../schedules/ContactSchedules.tsx';
import { IconButton } from '../IconButton.tsx';
import { StatusBadge } from '../StatusBadge.tsx';
import { TicketChannelIcon } from '../TicketChannelIcon.tsx';
import { ActivityLog } from './ActivityLog.tsx';
import { WalletSelect } from './contact-fields.tsx';
import classes from './ContactPane.module.css';
import { ContactTags } from './ContactTags.tsx';
import { Fact } from './Fact.tsx';
import { FetchHistory } from './FetchHistory.tsx';
import { OtherTickets } from './OtherTickets.tsx';
import { Participants } from './Participants.tsx';

const EditContact = onDemand(
  async () => (await import('../../contacts/ContactDialog.tsx')).EditContact,
);
const MoreFacts = onDemand(async () => (await import('./MoreFacts.tsx')).MoreFacts);

export function ContactPane({ ticket, onClose }: { ticket: Ticket; onClose: () => void }) {
  const { t } = useTranslation(['desk', 'common', 'schedules']);
  const channel = useUserChannels().data?.channels.find(({ id }) => id === ticket.whatsappId);
  const lookups = (ticket.can.read && channel?.capabilities.lookups) || [];
  const hasSchedules = useHasFeature('schedules');
  const isConnected = channel?.status === 'connected';
  return (
    <section className={classes.root} aria-label={t('contact.label')}>
      <div className={classes.header}>
        <Title order={2} fz="sm">
          {t(ticket.isGroup ? 'contact.group' : 'contact.title')}
        </Title>
        <IconButton
          icon={IconX}
          label={t('contact.close')}
          data-contact="close"
          onClick={onClose}
        />
      </div>
      <div className={classes.body}>
        <Person ticket={ticket} />
        {ticket.isGroup && lookups.includes('participants') && (
          <Section title={t('participants.title')}>
            <Participants ticketId={ticket.id} isConnected={isConnected} />
          </Section>
        )}
        <Section title={t('contact.ticket')}>
          <dl className={classes.facts}>
            <Fact name={t('contact.protocol')}>
              <Protocol protocol={ticket.protocol} />
            </Fact>
            <Fact name={t('common:status')}>
              <StatusBadge status={ticket.status} isBot={ticket.isBot} />
            </Fact>
            <Fact name={t('contact.channel')}>
              <TicketChannelIcon channel={ticket.channel} size={15} /> {ticket.channel.name}
            </Fact>
            <Fact name={t('contact.queue')} otherwise={t('common:noQueue')}>
              {ticket.queue && <QueueBadge queue={ticket.queue} />}
            </Fact>
            <Fact name={t('contact.assignee')} otherwise={t('contact.unassigned')}>
              {ticket.username}
            </Fact>
            <Fact name={t('contact.createdAt')}>{formatDateTime(ticket.createdAt)}</Fact>
            {ticket.closingReason && (
              <Fact name={t('contact.closingReason')}>{ticket.closingReason}</Fact>
            )}
            {ticket.rating !== null && (
              <Fact name={t('contact.rating')}>
                <IconStarFilled size={14} color="var(--mantine-color-yellow-5)" aria-hidden />
                {t('contact.score', { score: ticket.rating })}
              </Fact>
            )}
          </dl>
          {isConnected && lookups.includes('fetchHistory') && <FetchHistory ticketId={ticket.id} />}
        </Section>
        {hasSchedules && (
          <Section title={t('schedules:title')}>
            <ContactSchedules ticket={ticket} />
          </Section>
        )}
        <Section title={t('contact.others')}>
          <OtherTickets ticket={ticket} />
        </Section>
        <Section title={t('activity.title')}>
          <ActivityLog ticket={ticket} />
        </Section>
      </div>
    </section>
  );
}

function Person({ ticket }: { ticket: Ticket }) {
  const { t } = useTranslation(['desk', 'common']);
  const { name, number, state, profilePicUrl, email, isGroup, wallets } = ticket.contact;
  const seesNumbers = useCan('contacts.numbers');
  const managesWallets = useCan('wallets.manage');
  const [isEditing, setEditing] = useState(false);
  // It is a download of its own, which only those who use it pay for.
  const [showsMore, setShowsMore] = useLocalStorage({
    key: 'contact-more',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const Chevron = showsMore ? IconChevronDown : IconChevronRight;

  return (
    <div className={classes.section}>
      <div className={classes.person}>
        <PersonAvatar name={name} picture={profilePicUrl} isGroup={isGroup} size={56} />
        <Text fw={600}>
          <bdi>{name}</bdi>
        </Text>
        <Button
          variant="subtle"
          color="gray"
          size="compact-xs"
          h={26}
          leftSection={<IconPencil size={14} aria-hidden />}
          onClick={() => setEditing(true)}
        >
          {t('contact.edit')}
        </Button>
      </div>
      <dl className={classes.facts}>
        {seesNumbers && !isGroup && (
          <Fact name={t('contact.number')} otherwise={t('contact.missing')}>
            {number && (
              <>
                {formatPhone(number)}{' '}
                {state && (
                  <Text span inherit c="dimmed" flex="none" title={t('contact.state')}>
                    {state}
                  </Text>
                )}
              </>
            )}
          </Fact>
        )}
        <Fact name={t('common:email')} otherwise={t('contact.missing')}>
          {email}
        </Fact>
        <Fact name={t('contact.wallet')} otherwise={t('contact.noWallet')}>
          {managesWallets ? <WalletSelect ticket={ticket} /> : wallets[0]?.name}
        </Fact>
      </dl>
      <ContactTags ticket={ticket} />
      <Button
        variant="subtle"
        size="compact-xs"
        h={26}
        mt={6}
        ml={-6}
        leftSection={<Chevron size={14} aria-hidden />}
        aria-expanded={showsMore}
        onClick={() => setShowsMore(!showsMore)}
      >
        {t('contact.moreFacts')}
      </Button>
      {showsMore && <MoreFacts contactId={ticket.contactId} />}
      {isEditing && <EditContact id={ticket.contactId} onClose={() => setEditing(false)} />}
    </div>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={classes.section}>
      <Title order={3} fz="0.8125rem" mb={6}>
        {title}
      </Title>
      {children}
    </div>
  );
}

function Protocol({ protocol }: { protocol: string }) {
  const { t } = useTranslation(['desk', 'common']);
  const clipboard = useClipboard();
  const text = useRef<HTMLSpanElement>(null);

  function copy() {
    // Over plain HTTP browsers offer no clipboard, and the selection is what the user copies.
    if (text.current) getSelection()?.selectAllChildren(text.current);
    clipboard.copy(protocol);
  }

  const outcome = clipboard.error ? t('common:copyByHand') : clipboard.copied && t('common:copied');
  return (
    <>
      <span ref={text}>{protocol}</span>
      <IconButton
        icon={clipboard.copied ? IconCheck : IconCopy}
        label={outcome || t('contact.copyProtocol')}
        size={26}
        c="dimmed"
        onClick={copy}
      />
    </>
  );
}
