import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useAccount, useCan } from '../../api/account.ts';
import { useUserChannels } from '../../api/directory.ts';
import { useBatches } from '../../api/lists.ts';
import { useInstall } from '../../app/install.ts';
import { ChannelIcon } from '../../ui/ChannelIcon.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { QueueBadge } from '../../ui/QueueBadge.tsx';
import { ChannelStatusBadge } from '../channels/ChannelStatusBadge.tsx';
import { BatchProgress } from '../panel/bulk/BatchProgress.tsx';
import { BulkMenu } from '../panel/bulk/BulkMenu.tsx';
import { FirstSteps } from './FirstSteps.tsx';
import { TicketTotals } from './TicketTotals.tsx';
import { Dashboard } from './dashboard/Dashboard.tsx';

function partOfDay() {
  const hour = new Date().getHours();
  if (hour < 5 || hour >= 18) return 'evening';
  return hour < 12 ? 'morning' : 'afternoon';
}

export function HomePage() {
  const { t } = useTranslation(['home', 'shell']);
  const { username, tenantName } = useAccount();
  const isAdmin = useCan('settings.manage');
  const hasBatches = useCan('tickets.bulk');
  const mayCount = useCan('tickets.counts');
  const install = useInstall();
  return (
    <Page
      title={t(`greeting.${partOfDay()}`, { name: username.split(' ')[0] })}
      tabTitle={t('shell:screens.home')}
      description={t('description', { company: tenantName })}
      action={
        <Group gap="xs">
          {install && (
            <Button
              variant="default"
              leftSection={<IconDownload size={16} aria-hidden />}
              onClick={install}
            >
              {t('shell:install.action')}
            </Button>
          )}
          <BulkMenu />
        </Group>
      }
    >
      <TicketTotals />
      {hasBatches && <Batches />}
      {isAdmin && <FirstSteps />}
      {mayCount && <Dashboard />}
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Channels />
        <OwnQueues />
      </SimpleGrid>
    </Page>
  );
}

const Batches = () =>
  useBatches().data?.batches.map((batch) => <BatchProgress key={batch.id} batch={batch} />);

function Channels() {
  const { t } = useTranslation('home');
  const channels = useUserChannels();
  return (
    <Panel title={t('channels.title')}>
      <Loaded query={channels} skeleton={[22]}>
        {(data) => {
          const inUse = data.channels.filter(({ status }) => status !== 'archived');
          return (
            <Stack gap="sm" c={inUse.length === 0 ? 'dimmed' : undefined}>
              {inUse.length === 0 && t('channels.empty')}
              {inUse.map(({ id, type, network, name, status }) => (
                <Group key={id} gap="xs" wrap="nowrap">
                  <ChannelIcon type={type} network={network} size={18} />
                  <Text size="sm" flex={1} truncate>
                    {name}
                  </Text>
                  <ChannelStatusBadge status={status} />
                </Group>
              ))}
            </Stack>
          );
        }}
      </Loaded>
    </Panel>
  );
}

function OwnQueues() {
  const { t } = useTranslation('home');
  const { queues } = useAccount();
  const seesAll = useCan('tickets.all');
  return (
    <Panel title={t('queues.title')}>
      <Group gap={6} c="dimmed">
        {queues.length === 0 && t(seesAll ? 'queues.seesAll' : 'queues.empty')}
        {queues.map((queue) => (
          <QueueBadge key={queue.id} queue={queue} />
        ))}
      </Group>
    </Panel>
  );
}
