import { Badge, Menu, Stack, Text } from '@mantine/core';
import { IconListDetails, IconRobot } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Integration } from '../../../appliance/contract/integrations.ts';
import { useQueues } from '../../api/directory.ts';
import { Aside } from '../../ui/record-parts.tsx';
import { RecordsPage } from '../../ui/RecordsPage.tsx';
import { DeliveryLogDialog } from '../webhooks/DeliveryLog.tsx';
import { removeIntegration } from './actions.ts';
import { Fault } from './Fault.tsx';
import { IntegrationDialog } from './IntegrationDialog.tsx';
import { NewIntegrationDialog } from './NewIntegrationDialog.tsx';
import { useIntegrations } from './queries.ts';

export function IntegrationsPage() {
  const { t } = useTranslation(['integrations', 'common']);
  const queues = useQueues().data?.queues;
  const [logged, setLogged] = useState<Integration>();
  const queueNames = ({ id }: Integration) =>
    queues?.flatMap(({ integrationId, name }) => (integrationId === id ? name : [])).join(', ');

  return (
    <>
      <RecordsPage
        texts="integrations"
        icon={IconRobot}
        query={useIntegrations()}
        rows={(data) => data.integrations}
        columns={[
          { header: t('common:name'), cell: (row) => <Name integration={row} /> },
          {
            header: t('queuesColumn'),
            cell: (row) => <Aside>{queueNames(row) || t('noQueues')}</Aside>,
          },
          {
            header: t('common:status'),
            cell: ({ fault }) => (
              <Stack gap={4} align="start" maw="24rem">
                <Badge color={fault ? 'red' : 'green'}>{t(fault ? 'failing' : 'ready')}</Badge>
                {fault && <Fault fault={fault} />}
              </Stack>
            ),
          },
        ]}
        nameOf={({ name }) => name}
        menu={(row) =>
          row.type === 'webhook' && (
            <Menu.Item
              leftSection={<IconListDetails size={16} aria-hidden />}
              onClick={() => setLogged(row)}
            >
              {t('deliveries.action')}
            </Menu.Item>
          )
        }
        dialog={(close, row) =>
          row ? (
            <IntegrationDialog type={row.type} saved={row} onClose={close} />
          ) : (
            <NewIntegrationDialog onClose={close} />
          )
        }
        onDelete={removeIntegration}
      />
      {logged && (
        <DeliveryLogDialog
          of={{ integrationId: logged.id }}
          name={logged.name}
          onClose={() => setLogged(undefined)}
        />
      )}
    </>
  );
}

function Name({ integration }: { integration: Integration }) {
  const { t } = useTranslation('integrations');
  const labels = 'model' in integration ? [integration.model, integration.assistantId] : [];
  return (
    <div>
      <Text size="sm" fw={500}>
        {integration.name}
      </Text>
      <Text size="xs" c="dimmed">
        {[t(`types.${integration.type}.name`), ...labels].filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}
