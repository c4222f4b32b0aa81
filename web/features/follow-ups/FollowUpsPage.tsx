import { Group, Menu, Text } from '@mantine/core';
import { IconPencil, IconTimeline, IconTrash, IconUserPlus } from '@tabler/icons-react';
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
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Page } from '../../ui/Page.tsx';
import { ActiveBadge, NewButton } from '../../ui/record-parts.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { AudienceDialog } from '../campaigns/AudienceDialog.tsx';
import { ChannelLine, PlanNotice, useIsInPlan } from '../campaigns/parts.tsx';
import { viewOf } from '../campaigns/queries.ts';
import { HaltAlerts, RulesButton } from '../campaigns/RulesDialog.tsx';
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
  const isInPlan = useIsInPlan('campaigns');

  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={
        <Group gap="xs">
          <RulesButton />
          {isInPlan && <NewButton onClick={() => setCreating(true)}>{t('new')}</NewButton>}
        </Group>
      }
    >
      <PlanNotice feature="campaigns" />
      <HaltAlerts />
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
    </Page>
  );
}

function TunnelActions({ tunnel }: { tunnel: FollowUp }) {
  const { t } = useTranslation(['followUps', 'common']);
  const [asked, setAsked] = useState<'add' | 'edit' | 'delete'>();
  const close = () => setAsked(undefined);
  const { id, name } = tunnel;
  return (
    <>
      <ActionsMenu name={name}>
        <Menu.Item
          leftSection={<IconUserPlus size={16} aria-hidden />}
          disabled={!tunnel.isActive}
          onClick={() => setAsked('add')}
        >
          {t('addContacts')}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconPencil size={16} aria-hidden />}
          onClick={() => setAsked('edit')}
        >
          {t('common:edit')}
        </Menu.Item>
        <Menu.Item
          color="red"
          leftSection={<IconTrash size={16} aria-hidden />}
          onClick={() => setAsked('delete')}
        >
          {t('common:delete')}
        </Menu.Item>
      </ActionsMenu>
      {asked === 'add' && (
        <AudienceDialog
          title={t('addTo', { name })}
          onAdd={(filter) => enrolMany({ followUpId: id, filter })}
          onClose={close}
        />
      )}
      {asked === 'edit' && <TunnelDialog saved={tunnel} onClose={close} />}
      {asked === 'delete' && (
        <ConfirmDialog
          danger
          title={t('delete.title', { name })}
          confirmLabel={t('common:delete')}
          onConfirm={() =>
            call(deleteFollowUp, { params: { id } }).then(() => refreshList('followUps'))
          }
          onClose={close}
        >
          {t('delete.description')}
        </ConfirmDialog>
      )}
    </>
  );
}
