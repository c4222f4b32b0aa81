import { Menu, Text } from '@mantine/core';
import {
  IconApi,
  IconCode,
  IconKey,
  IconMessages,
  IconPencil,
  IconTrash,
  IconWebhook,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type ApiConfig,
  deleteApiConfig,
  type IssuedConfig,
  listApiConfigs,
  renewApiToken,
} from '../../../appliance/contract/api-configs.ts';
import { call } from '../../api/client.ts';
import { refresh } from '../../api/query-client.ts';
import { formatDate } from '../../i18n/format.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { ActiveBadge } from '../../ui/record-parts.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { SendingPage } from '../campaigns/SendingPage.tsx';
import { ChannelLine } from '../campaigns/parts.tsx';
import { DeliveryLogDialog } from '../webhooks/DeliveryLog.tsx';
import { ApiConfigDialog } from './ApiConfigDialog.tsx';
import { SentDialog } from './SentDialog.tsx';
import { UsageDialog } from './UsageDialog.tsx';

export function ApiConfigsPage() {
  const { t } = useTranslation(['apiConfigs', 'common']);
  const [isCreating, setCreating] = useCreating();
  const [issued, setIssued] = useState<IssuedConfig>();
  const query = useQuery({
    queryKey: ['apiConfigs'],
    queryFn: ({ signal }) => call(listApiConfigs, { signal }),
  });

  return (
    <SendingPage texts="apiConfigs" feature="integrations" onNew={() => setCreating(true)}>
      <DataTable
        label={t('title')}
        query={query}
        rows={(data) => data.apiConfigs}
        columns={[
          {
            header: t('common:name'),
            cell: ({ name, channel }) => (
              <div>
                <Text size="sm" fw={500}>
                  {name}
                </Text>
                <ChannelLine channel={channel} />
              </div>
            ),
          },
          {
            header: t('address'),
            cell: ({ baseUrl, renewedAt }) => (
              <div>
                <Text size="xs" ff="monospace" style={{ overflowWrap: 'anywhere' }}>
                  {baseUrl}
                </Text>
                <Text size="xs" c="dimmed">
                  {t('renewedAt', { when: formatDate(renewedAt) })}
                </Text>
              </div>
            ),
          },
          {
            header: t('common:status'),
            cell: ({ isActive }) => (
              <ActiveBadge isActive={isActive}>{t(isActive ? 'active' : 'inactive')}</ActiveBadge>
            ),
          },
        ]}
        actions={(config) => <ConfigActions config={config} onIssued={setIssued} />}
        empty={
          <EmptyState
            icon={IconApi}
            title={t('empty.title')}
            description={t('empty.description')}
          />
        }
      />
      {isCreating && <ApiConfigDialog onIssued={setIssued} onClose={() => setCreating(false)} />}
      {issued && (
        <UsageDialog config={issued} token={issued.token} onClose={() => setIssued(undefined)} />
      )}
    </SendingPage>
  );
}

const ICONS = {
  usage: IconCode,
  sent: IconMessages,
  callbacks: IconWebhook,
  edit: IconPencil,
  renew: IconKey,
  delete: IconTrash,
};
const items = ['usage', 'sent', 'callbacks', 'edit', 'renew', 'delete'] as const;

interface Props {
  config: ApiConfig;
  onIssued: (config: IssuedConfig) => void;
}

function ConfigActions({ config, onIssued }: Props) {
  const { t } = useTranslation('apiConfigs');
  const [asked, setAsked] = useState<(typeof items)[number]>();
  const close = () => setAsked(undefined);
  const { id, name } = config;

  async function confirm() {
    const params = { id };
    const issued = asked === 'renew' && (await call(renewApiToken, { params }));
    if (!issued) await call(deleteApiConfig, { params });
    await refresh('apiConfigs');
    if (issued) onIssued(issued);
  }

  return (
    <>
      <ActionsMenu name={name}>
        {items
          .filter((item) => item !== 'callbacks' || config.url)
          .map((item) => {
            const Picture = ICONS[item];
            return (
              <Menu.Item
                key={item}
                color={item === 'delete' ? 'red' : undefined}
                leftSection={<Picture size={16} aria-hidden />}
                onClick={() => setAsked(item)}
              >
                {t(`menu.${item}`)}
              </Menu.Item>
            );
          })}
      </ActionsMenu>
      {asked === 'usage' && <UsageDialog config={config} onClose={close} />}
      {asked === 'sent' && <SentDialog config={config} onClose={close} />}
      {asked === 'callbacks' && (
        <DeliveryLogDialog of={{ apiConfigId: id }} name={name} onClose={close} />
      )}
      {asked === 'edit' && <ApiConfigDialog saved={config} onClose={close} />}
      {(asked === 'renew' || asked === 'delete') && (
        <ConfirmDialog
          danger
          title={t(`${asked}.title`, { name })}
          confirmLabel={t(`menu.${asked}`)}
          onConfirm={confirm}
          onClose={close}
        >
          {t(`${asked}.description`)}
        </ConfirmDialog>
      )}
    </>
  );
}
