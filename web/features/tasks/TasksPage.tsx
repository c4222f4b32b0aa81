import { Group, SegmentedControl, Select } from '@mantine/core';
import { IconChecklist } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Reply } from '../../../appliance/contract/endpoint.ts';
import {
  listTasks,
  type Task,
  TASKS_PER_PAGE,
  type TaskStatus,
} from '../../../appliance/contract/tasks.ts';
import { call } from '../../api/client.ts';
import { changeOf } from '../../api/directory.ts';
import { live } from '../../api/live/live.ts';
import { type Column, DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Page } from '../../ui/Page.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { NewButton } from '../../ui/record-parts.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { useUserOptions } from '../users/use-user-options.ts';
import { LimitDate, Priority, Summary, TaskActions } from './cells.tsx';
import { TaskDialog } from './TaskDialog.tsx';

const views = ['open', 'delayed', 'finished'] as const;

interface Filter {
  view: (typeof views)[number];
  ownerId?: number;
  pageNumber: number;
}

function useTasks({ view, ...filter }: Filter) {
  const status: TaskStatus[] = view === 'open' ? ['delayed', 'pending'] : [view];
  return useQuery({
    ...live.query<Reply<typeof listTasks>>({
      queryKey: ['tasks', view, filter],
      fetch: ({ signal }) => call(listTasks, { query: { ...filter, status }, signal }),
      apply: (reply) => reply,
      outdatedBy: changeOf('tasks'),
    }),
    // Midnight delays tasks with no event to say so.
    refetchOnMount: 'always',
    placeholderData: keepPreviousData,
  });
}

export function TasksPage() {
  const { t } = useTranslation(['tasks', 'common']);
  const [filter, setFilter] = useState<Filter>({ view: 'open', pageNumber: 1 });
  const narrow = (change: Partial<Filter>) => setFilter({ ...filter, pageNumber: 1, ...change });
  const query = useTasks(filter);
  const owners = useUserOptions();
  const [isCreating, setCreating] = useCreating();
  const { managesAll = false, count = 0 } = query.data ?? {};
  const pages = Math.max(1, Math.ceil(count / TASKS_PER_PAGE));
  // The last page can empty while it is shown.
  if (query.data && filter.pageNumber > pages) narrow({ pageNumber: pages });

  const owner: Column<Task> = { header: t('owner'), cell: (task) => task.owner.name };
  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={<NewButton onClick={() => setCreating(true)}>{t('new')}</NewButton>}
    >
      <Group justify="space-between">
        <SegmentedControl
          aria-label={t('common:status')}
          data={views.map((value) => ({ value, label: t(`views.${value}`) }))}
          value={filter.view}
          onChange={(view) => narrow({ view })}
        />
        {managesAll && (
          <Select
            aria-label={t('owner')}
            data={[{ value: 0, label: t('everyone') }, ...owners]}
            searchable
            nothingFoundMessage={t('common:nothingFound')}
            value={filter.ownerId ?? 0}
            onChange={(ownerId) => narrow({ ownerId: ownerId || undefined })}
          />
        )}
      </Group>
      <DataTable
        label={t('title')}
        query={query}
        rows={({ tasks }) => tasks}
        columns={[
          { header: t('task'), cell: (task) => <Summary task={task} /> },
          { header: t('limitDate'), cell: (task) => <LimitDate task={task} /> },
          { header: t('priority'), cell: (task) => <Priority task={task} /> },
          ...(managesAll ? [owner] : []),
        ]}
        actions={(task) => <TaskActions task={task} canAssign={managesAll} />}
        empty={
          <EmptyState
            icon={IconChecklist}
            title={t(`empty.${filter.view}.title`)}
            description={t(`empty.${filter.view}.description`)}
          />
        }
      />
      <Pager
        pageNumber={filter.pageNumber}
        pages={pages}
        onChange={(pageNumber) => narrow({ pageNumber })}
      />
      {isCreating && <TaskDialog canAssign={managesAll} onClose={() => setCreating(false)} />}
    </Page>
  );
}
