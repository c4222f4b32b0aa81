import { Menu, Text } from '@mantine/core';
import { IconTimeline, IconUserPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  deleteFollowUp,
  type FollowUp,
  listFollowUps,
} from '../../../appliance/contract/follow-ups.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { formatNumber } from '../../i18n/format.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { RecordActions } from '../../ui/RecordActions.tsx';
import { ActiveBadge } from '../../ui/record-parts.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { AudienceDialog } from '../campaigns/AudienceDialog.tsx';
import { SendingPage } from '../campaigns/SendingPage.tsx';
import { ChannelLine } from '../campaigns/parts.tsx';
import { viewOf } from '../campaigns/queries.ts';
import { enrolMany } from './enrolments.ts';
import { ScheduledRows } from './ScheduledRows.tsx';
import { TunnelDialog } from './TunnelDialog.tsx';

const tunnelsQuery = viewOf(['followUps'], ['tunnels'], (signal) =>
  call(listFollowUps, { signal }),
);

export function FollowUpsPage() {
  const { t } = useTranslation(['followUps', 'common']);
  const [isCreating, setCreating] = useCreating();
  const query = useQuery(tunnelsQuery);
  const tunnels = query.data?.followUps ?? [];

  return (
    <SendingPage texts="followUps" feature="campaigns" onNew={() => setCreating(true)}>
      <DataTable
        label={t('tunnels')}
        query={query}
        rows={(data) => data.followUps}
        columns={[
          {
            header: t('tunnel'),
            cell: ({ name, channel }) => (
              <div>
                <Text size="sm" fw={500}>
                  {name}
                </Text>
                <ChannelLine channel={channel} />
              </div>
            ),
          },
          { header: t('messages'), cell: ({ steps }) => <Text size="sm">{steps.length}</Text> },
          {
            header: t('contacts'),
            cell: ({ contactCount }) => <Text size="sm">{formatNumber(contactCount)}</Text>,
          },
          {
            header: t('common:status'),
            cell: ({ isActive }) => (
              <ActiveBadge isActive={isActive}>{t(isActive ? 'active' : 'inactive')}</ActiveBadge>
            ),
          },
        ]}
        actions={(tunnel) => <TunnelActions tunnel={tunnel} />}
        empty={
          <EmptyState
            icon={IconTimeline}
            title={t('empty.title')}
            description={t('empty.description')}
          />
        }
      />
      {tunnels.length > 0 && <ScheduledRows tunnels={tunnels} />}
      {isCreating && <TunnelDialog onClose={() => setCreating(false)} />}
    </SendingPage>
  );
}

function TunnelActions({ tunnel }: { tunnel: FollowUp }) {
  const { t } = useTranslation(['followUps', 'common']);
  const [isAdding, setAdding] = useState(false);
  const { id, name } = tunnel;
  return (
    <>
      <RecordActions
        name={name}
        editor={(close) => <TunnelDialog saved={tunnel} onClose={close} />}
        deleteTitle={t('delete.title', { name })}
        deleteText={t('delete.description')}
        onDelete={() =>
          call(deleteFollowUp, { params: { id } }).then(() => refreshList('followUps'))
        }
      >
        <Menu.Item
          leftSection={<IconUserPlus size={16} aria-hidden />}
          disabled={!tunnel.isActive}
          onClick={() => setAdding(true)}
        >
          {t('addContacts')}
        </Menu.Item>
      </RecordActions>
      {isAdding && (
        <AudienceDialog
          title={t('addTo', { name })}
          onAdd={(filter) => enrolMany({ followUpId: id, filter })}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
