import { Checkbox, Group, Select, SimpleGrid } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { TicketSelection } from '../../../../appliance/contract/batches.ts';
import type { Named } from '../../../../appliance/contract/fields.ts';
import type { TicketStatus } from '../../../../appliance/contract/tickets.ts';
import { useColleagues, useQueues, useUserChannels } from '../../../api/directory.ts';
import { DateField } from '../../../ui/DateField.tsx';
import { optionsOf } from '../../../ui/options.ts';

export type Selection = Partial<Omit<TicketSelection, 'preview'>>;

interface Props {
  statuses: TicketStatus[];
  value: Selection;
  onChange: (selection: Selection) => void;
}

const NO_QUEUE = -1;

export function SelectionFields({ statuses, value, onChange }: Props) {
  const { t } = useTranslation(['panel', 'desk', 'common']);
  const queues = useQueues().data?.queues ?? [];
  const channels = useUserChannels().data?.channels;
  const users = useColleagues().data?.users;
  const change = (changes: Selection) => onChange({ ...value, ...changes });

  const picker = (
    label: string,
    records: Named[] | undefined,
    chosen: number | undefined,
    choose: (id?: number) => Selection,
  ) => (
    <Select<number>
      label={label}
      placeholder={t('bulk.any')}
      data={optionsOf(records)}
      value={chosen ?? null}
      onChange={(id) => change(choose(id ?? undefined))}
      searchable
      clearable
      nothingFoundMessage={t('common:nothingFound')}
    />
  );
  const day = (key: 'startDate' | 'endDate') => (
    <DateField
      label={t(`bulk.${key}`)}
      value={value[key] ?? ''}
      onChange={(event) => change({ [key]: event.currentTarget.value || undefined })}
    />
  );

  return (
    <>
      <Checkbox.Group
        label={t('common:status')}
        value={value.status ?? []}
        onChange={(chosen) =>
          change({ status: statuses.filter((status) => chosen.includes(status)) })
        }
      >
        <Group mt={4}>
          {statuses.map((status) => (
            <Checkbox
              key={status}
              value={status}
              label={t(`desk:list.tabs.${status}`)}
              radius="sm"
            />
          ))}
        </Group>
      </Checkbox.Group>
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
        {picker(
          t('desk:contact.queue'),
          [{ id: NO_QUEUE, name: t('common:noQueue') }, ...queues],
          value.withoutQueue ? NO_QUEUE : value.queueId,
          (id) => ({ withoutQueue: id === NO_QUEUE, queueId: id === NO_QUEUE ? undefined : id }),
        )}
        {picker(t('desk:contact.channel'), channels, value.whatsappId, (whatsappId) => ({
          whatsappId,
        }))}
        {picker(t('desk:contact.assignee'), users, value.userId, (userId) => ({ userId }))}
      </SimpleGrid>
      <SimpleGrid cols={2} spacing="sm">
        {day('startDate')}
        {day('endDate')}
      </SimpleGrid>
    </>
  );
}
