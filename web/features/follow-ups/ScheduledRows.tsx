import { Button, Group, SegmentedControl, Select, Stack, Text, Title } from '@mantine/core';
import { IconCalendarTime } from '@tabler/icons-react';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type FollowUp,
  type FollowUpRowFilter,
  FollowUpStatus,
  listFollowUpRows,
} from '../../../appliance/contract/follow-ups.ts';
import { call } from '../../api/client.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { notifyError } from '../../ui/notify.ts';
import { optionsOf } from '../../ui/options.ts';
import { ProblemText, useCompanyTime } from '../campaigns/parts.tsx';
import { viewOf } from '../campaigns/queries.ts';
import { enrolOne } from './enrolments.ts';

const ALL = 0;

export function ScheduledRows({ tunnels }: { tunnels: FollowUp[] }) {
  const { t } = useTranslation(['followUps', 'common']);
  const timeOf = useCompanyTime();
  const [chosen, setChosen] = useState<FollowUpRowFilter>({ status: 'pending', pageNumber: 1 });
  // The chosen tunnel may have been deleted.
  const filter = { ...chosen, followUpId: tunnels.find(({ id }) => id === chosen.followUpId)?.id };
  const change = (changes: Partial<FollowUpRowFilter>) =>
    setChosen({ ...chosen, pageNumber: 1, ...changes });
  const query = useQuery({
    ...viewOf(['followUps', 'campaigns'], ['rows', filter], (signal) =>
      call(listFollowUpRows, { query: filter, signal }),
    ),
    placeholderData: keepPreviousData,
  });
  const removing = useMutation({
    mutationFn: (id: number) => enrolOne(id, null),
    onError: notifyError,
  });

  return (
    <Stack gap="sm">
      <Group gap="xs">
        <Title order={2} flex="1 1 10rem">
          {t('rows.title')}
        </Title>
        <Select<number>
          aria-label={t('tunnel')}
          data={[{ value: ALL, label: t('rows.all') }, ...optionsOf(tunnels)]}
          value={filter.followUpId ?? ALL}
          allowDeselect={false}
          onChange={(id) => change({ followUpId: id ?? ALL })}
        />
        <SegmentedControl
          aria-label={t('common:status')}
          data={FollowUpStatus.options.map((value) => ({ value, label: t(`rows.tabs.${value}`) }))}
          value={filter.status}
          onChange={(status) => change({ status })}
        />
      </Group>
      <DataTable
        label={t('rows.title')}
        query={query}
        rows={(data) => data.rows}
        columns={[
          {
            header: t('rows.contact'),
            cell: ({ contact, createdAt }) => (
              <div>
                <Text size="sm" fw={500}>
                  <bdi>{contact.name}</bdi>
                </Text>
                <Text size="xs" c="dimmed">
                  {t('rows.enteredAt', { when: timeOf(createdAt) })}
                </Text>
              </div>
            ),
          },
          {
            header: t('tunnel'),
            cell: ({ followUp, order }) => (
              <div>
                <Text size="sm">{followUp.name}</Text>
                <Text size="xs" c="dimmed">
                  {t('step', { number: order })}
                </Text>
              </div>
            ),
          },
          {
            header: t('rows.scheduledFor'),
            cell: ({ scheduledFor, sentAt, problem }) => (
              <div>
                <Text size="sm">{timeOf(scheduledFor)}</Text>
                {sentAt && (
                  <Text size="xs" c="dimmed">
                    {t('rows.sentAt', { when: timeOf(sentAt) })}
                  </Text>
                )}
                {problem && <ProblemText problem={problem} />}
              </div>
            ),
          },
        ]}
        actions={({ status, contact }) =>
          status === 'pending' && (
            <Button
              variant="default"
              size="xs"
              aria-label={t('rows.removeName', { name: contact.name })}
              onClick={() => removing.mutate(contact.id)}
            >
              {t('rows.remove')}
            </Button>
          )
        }
        empty={
          <EmptyState
            icon={IconCalendarTime}
            title={t(`rows.empty.${filter.status}`)}
            description={filter.status === 'pending' && t('rows.emptyHint')}
          />
        }
      />
      <Pager
        pageNumber={filter.pageNumber}
        hasMore={query.data?.hasMore}
        onChange={(pageNumber) => change({ pageNumber })}
      />
    </Stack>
  );
}
