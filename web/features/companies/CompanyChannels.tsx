import { Menu } from '@mantine/core';
import { IconPlugConnected } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  listCompanyChannels,
  restartCompanyChannel,
} from '../../../appliance/contract/companies.ts';
import type { Named } from '../../../appliance/contract/fields.ts';
import { call } from '../../api/client.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { notifyError, notifySuccess } from '../../ui/notify.ts';
import { ActiveBadge } from '../../ui/record-parts.tsx';
import { useOfCompany } from './queries.ts';

/** Another company's events do not reach this browser. */
const POLL = 5000;

export function CompanyChannels({ id }: { id: number }) {
  const { t } = useTranslation(['companies', 'common', 'channels']);
  const query = useOfCompany(
    'channels',
    id,
    (signal) => call(listCompanyChannels, { query: { tenantId: id }, signal }),
    POLL,
  );
  const restart = useMutation({
    async mutationFn({ id: whatsappId, name }: Named) {
      await call(restartCompanyChannel, { body: { whatsappId } });
      notifySuccess(t('channels.restarted', { name }));
      await query.refetch();
    },
    onError: notifyError,
  });

  return (
    <DataTable
      isSlim
      label={t('totals.connections')}
      query={query}
      rows={(data) => data.channels}
      columns={[
        { header: t('common:name'), cell: ({ name }) => name },
        { header: t('channels.type'), cell: ({ type }) => t(`common:channelTypes.${type}`) },
        {
          header: t('common:status'),
          cell: ({ status }) => (
            <ActiveBadge isActive={status === 'connected'}>
              {t(`channels:statuses.${status}`)}
            </ActiveBadge>
          ),
        },
      ]}
      actions={(channel) => (
        <ActionsMenu name={channel.name}>
          <Menu.Item onClick={() => restart.mutate(channel)}>{t('channels.restart')}</Menu.Item>
        </ActionsMenu>
      )}
      empty={<EmptyState icon={IconPlugConnected} title={t('channels.none')} />}
    />
  );
}
