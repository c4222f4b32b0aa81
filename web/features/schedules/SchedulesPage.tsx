import { Badge, Button, SegmentedControl, Text } from '@mantine/core';
import { IconCalendarTime, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Schedule, ScheduleStatus } from '../../../appliance/contract/schedules.ts';
import { useAccount } from '../../api/account.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Page } from '../../ui/Page.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { TicketChannelIcon } from '../desk/TicketChannelIcon.tsx';
import { MessageSummary } from '../quick-messages/MessageFields.tsx';
import { useSchedules } from './actions.ts';
import { ScheduleActions, ScheduleTime } from './ScheduleActions.tsx';
import { ScheduleDialog } from './ScheduleDialog.tsx';

export function SchedulesPage() {
  const { t } = useTranslation(['schedules', 'common']);
  const [isCreating, setCreating] = useCreating();
  const [status, setStatus] = useState<ScheduleStatus>('pending');
  const [pageNumber, setPageNumber] = useState(1);
  const query = useSchedules({ status: [status], pageNumber });
  const hasMore = query.data?.hasMore ?? false;
  // The last row of a later page was sent or cancelled.
  if (pageNumber > 1 && query.data?.schedules.length === 0) setPageNumber(pageNumber - 1);

  function show(next: ScheduleStatus) {
    setStatus(next);
    setPageNumber(1);
  }

  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setCreating(true)}>
          {t('new')}
        </Button>
      }
    >
      <SegmentedControl
        w="fit-content"
        aria-label={t('common:status')}
        data={ScheduleStatus.options.map((value) => ({ value, label: t(`tabs.${value}`) }))}
        value={status}
        onChange={show}
      />
      <DataTable
        label={t('title')}
        query={query}
        rows={(data) => data.schedules}
        columns={[
          { header: t('contact'), cell: (schedule) => <Recipient schedule={schedule} /> },
          { header: t('when'), cell: (schedule) => <ScheduleTime schedule={schedule} /> },
          { header: t('message'), cell: (schedule) => <Content schedule={schedule} /> },
        ]}
        actions={(schedule) => <ScheduleActions schedule={schedule} />}
        empty={
          <EmptyState
            icon={IconCalendarTime}
            title={t(`empty.${status}.title`)}
            description={t(`empty.${status}.description`)}
          />
        }
      />
      <Pager pageNumber={pageNumber} hasMore={hasMore} onChange={setPageNumber} />
      {isCreating && (
        <ScheduleDialog onSaved={() => show('pending')} onClose={() => setCreating(false)} />
      )}
    </Page>
  );
}

function Recipient({ schedule: { contact, channel, username } }: { schedule: Schedule }) {
  const { t } = useTranslation('schedules');
  const isOwn = useAccount().username === username;
  return (
    <div>
      <Text size="sm" fw={500}>
        <bdi>{contact.name}</bdi>
      </Text>
      <Text size="xs" c="dimmed">
        <TicketChannelIcon channel={channel} size={12} decorative /> {channel.name}
        {!isOwn && ` · ${t('by', { name: username })}`}
      </Text>
    </div>
  );
}

function Content({ schedule }: { schedule: Schedule }) {
  const { t } = useTranslation(['schedules', 'desk']);
  const { body, mediaName, failure, status, canChange } = schedule;
  return (
    <div>
      <MessageSummary text={body} fileName={mediaName} />
      {status === 'pending' && !canChange && <Badge color="yellow">{t('sending')}</Badge>}
      {failure && (
        <Text size="xs" c="var(--mantine-color-error)">
          {t(`desk:messages.failures.${failure.reason}`)}{' '}
          {failure.detail && <q>{failure.detail}</q>}
        </Text>
      )}
    </div>
  );
}
