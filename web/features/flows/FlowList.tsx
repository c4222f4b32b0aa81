import { Anchor, Menu } from '@mantine/core';
import {
  IconCopy,
  IconDownload,
  IconPencil,
  IconSettings,
  IconSitemap,
  IconTrash,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { deleteFlow, type Flow } from '../../../appliance/contract/flows.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { notifyError } from '../../ui/notify.ts';
import { Aside } from '../../ui/record-parts.tsx';
import { downloadFlow } from './download.ts';
import { DuplicateDialog } from './DuplicateDialog.tsx';
import { FlowBadge } from './FlowBadge.tsx';
import { FlowDialog } from './FlowDialog.tsx';
import { builderPath, useChannelList, useFlows, useKeywords } from './queries.ts';

function FlowActions({ flow }: { flow: Flow }) {
  const { t } = useTranslation(['flows', 'common']);
  const [dialog, setDialog] = useState<'settings' | 'duplicate' | 'delete'>();
  const close = () => setDialog(undefined);
  const params = { id: flow.id };

  return (
    <>
      <ActionsMenu name={flow.name}>
        <Menu.Item
          component={Link}
          to={builderPath(flow.id)}
          leftSection={<IconPencil size={16} aria-hidden />}
        >
          {t('common:edit')}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconSettings size={16} aria-hidden />}
          onClick={() => setDialog('settings')}
        >
          {t('settings.title')}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconCopy size={16} aria-hidden />}
          onClick={() => setDialog('duplicate')}
        >
          {t('duplicate')}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconDownload size={16} aria-hidden />}
          onClick={() => downloadFlow(flow.id).catch(notifyError)}
        >
          {t('export')}
        </Menu.Item>
        <Menu.Item
          color="red"
          leftSection={<IconTrash size={16} aria-hidden />}
          onClick={() => setDialog('delete')}
        >
          {t('common:delete')}
        </Menu.Item>
      </ActionsMenu>
      {dialog === 'settings' && <FlowDialog flow={flow} onClose={close} />}
      {dialog === 'duplicate' && <DuplicateDialog flow={flow} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          danger
          title={t('deleteTitle', { name: flow.name })}
          confirmLabel={t('common:delete')}
          onConfirm={() => call(deleteFlow, { params }).then(() => refreshList('flows'))}
          onClose={close}
        >
          {t('deleteText')}
        </ConfirmDialog>
      )}
    </>
  );
}

export function FlowList() {
  const { t } = useTranslation(['flows', 'common']);
  const channels = useChannelList();
  const keywords = useKeywords().data?.keywords ?? [];
  const usesOf = (flow: Flow) =>
    [
      ...channels.filter(({ id }) => flow.whatsappIds.includes(id)).map(({ name }) => name),
      ...keywords
        .filter(({ chatFlowId, isActive }) => isActive && chatFlowId === flow.id)
        .map(({ keyword }) => `“${keyword}”`),
      flow.availableForTransfer && t('uses.transfer'),
      flow.availableInCrm && t('uses.crm'),
      flow.testNumber && t('uses.test'),
    ].filter(Boolean);

  return (
    <DataTable
      label={t('tabs.flows')}
      query={useFlows()}
      rows={(data) => data.flows}
      columns={[
        {
          header: t('name'),
          cell: ({ id, name, description }) => (
            <div>
              <Anchor component={Link} to={builderPath(id)} size="sm" fw={500}>
                {name}
              </Anchor>
              {description && <Aside>{description}</Aside>}
            </div>
          ),
        },
        {
          header: t('uses.header'),
          cell: (flow) => <Aside>{usesOf(flow).join(' · ') || t('uses.none')}</Aside>,
        },
        { header: t('common:status'), cell: (flow) => <FlowBadge flow={flow} /> },
      ]}
      actions={(flow) => <FlowActions flow={flow} />}
      empty={
        <EmptyState
          icon={IconSitemap}
          title={t('empty.flows.title')}
          description={t('empty.flows.text')}
        />
      }
    />
  );
}
