import { Group, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getOverview, getServer } from '../../../appliance/contract/companies.ts';
import { call } from '../../api/client.ts';
import { formatBytes, formatNumber } from '../../i18n/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Figures } from './Figures.tsx';
import { totalNames } from './queries.ts';

const STANDINGS = ['total', 'active', 'expired', 'inactive'] as const;

export function OverviewPage() {
  const { t } = useTranslation('companies');
  const query = useQuery({
    queryKey: ['overview'],
    queryFn: ({ signal }) => call(getOverview, { signal }),
    staleTime: 0,
  });
  return (
    <Page title={t('overview.title')} description={t('overview.description')}>
      <Loaded query={query} skeleton={[130, 130]}>
        {(totals) => (
          <>
            <Panel title={t('title')}>
              <Figures
                items={STANDINGS.map((name) => [
                  t(`overview.${name}`),
                  formatNumber(totals.companies[name]),
                ])}
              />
            </Panel>
            <Panel title={t('overview.usage')}>
              <Figures
                items={totalNames.map((name) => [t(`totals.${name}`), formatNumber(totals[name])])}
              />
            </Panel>
          </>
        )}
      </Loaded>
      <ServerPanel />
    </Page>
  );
}

function formatUptime(seconds: number): string {
  const [unit, size] =
    seconds >= 2 * 86_400
      ? ['day', 86_400]
      : seconds >= 7200
        ? ['hour', 3600]
        : seconds >= 60
          ? ['minute', 60]
          : ['second', 1];
  return formatNumber(Math.floor(seconds / size), { style: 'unit', unit, unitDisplay: 'long' });
}

function ServerPanel() {
  const { t } = useTranslation('companies');
  const query = useQuery({
    queryKey: ['server'],
    queryFn: ({ signal }) => call(getServer, { signal }),
    refetchInterval: 5000,
  });
  const taken = ({ freeBytes, totalBytes }: { freeBytes: number; totalBytes: number }) => ({
    share: 1 - freeBytes / totalBytes,
    detail: t('of', { used: formatBytes(totalBytes - freeBytes), total: formatBytes(totalBytes) }),
  });
  return (
    <Panel title={t('overview.server')}>
      <Loaded query={query} skeleton={[64, 44]}>
        {({ cpu, memory, disk, ...server }) => (
          <Stack gap="lg">
            <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="lg">
              <Meter
                name={t('overview.cpu')}
                share={cpu.busy}
                detail={t('overview.cores', { count: cpu.cores })}
              />
              <Meter name={t('overview.memory')} {...taken(memory)} />
              <Meter name={t('overview.disk')} {...taken(disk)} />
            </SimpleGrid>
            <Figures
              size="sm"
              items={[
                [t('overview.version'), server.version],
                [t('overview.uptime'), formatUptime(server.uptimeSeconds)],
                [t('overview.process'), formatBytes(memory.processBytes)],
                [t('overview.database'), formatBytes(server.databaseBytes)],
              ]}
            />
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}

function Meter({ name, share, detail }: { name: string; share: number; detail: string }) {
  return (
    <Stack gap={6}>
      <Group justify="space-between">
        <Text size="sm" fw={500}>
          {name}
        </Text>
        <Text size="sm" fw={600}>
          {formatNumber(share, { style: 'percent' })}
        </Text>
      </Group>
      <Progress
        aria-label={name}
        value={Math.round(share * 100)}
        color={share > 0.9 ? 'red' : undefined}
      />
      <Text size="sm" c="dimmed">
        {detail}
      </Text>
    </Stack>
  );
}
