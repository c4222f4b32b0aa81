import { Stack, Text, Title } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { MilestoneKind, Timing } from '../../../../appliance/contract/dashboard.ts';
import type { ListName, ReportForm } from '../../../../appliance/contract/reports.ts';
import { useCan } from '../../../api/account.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Filters } from '../../reports/Filters.tsx';
import { formatDays } from '../../reports/format.ts';
import { daysIn, presetsOf } from '../../reports/periods.ts';
import { useAddress } from '../../reports/use-address.ts';
import { queryOf, useReportForm } from '../../reports/use-form.ts';
import { behindOf, TICKETS_REPORT } from './behind.ts';
import { Breakdowns } from './Breakdowns.tsx';
import { Cards } from './Cards.tsx';
import { useDashboard } from './use-dashboard.ts';

const SKELETON = [60, 220, 280];

/** Its filters are some of the ticket report's, which every figure opens. */
export function Dashboard() {
  const { t } = useTranslation('home');
  const form = useReportForm(TICKETS_REPORT);
  const seesOthers = useCan('panel.view');
  const lists: ListName[] = seesOthers ? ['queueIds', 'whatsappIds', 'clock'] : ['clock'];
  const title = t(seesOthers ? 'dashboard.title' : 'dashboard.ownTitle');
  return (
    <Stack component="section" aria-label={title} gap="md">
      <Title order={2} fz="lg">
        {title}
      </Title>
      <Loaded query={form} skeleton={SKELETON}>
        {(data) => (
          <Figures
            form={{ ...data, filters: data.filters.filter(({ name }) => lists.includes(name)) }}
          />
        )}
      </Loaded>
    </Stack>
  );
}

function Figures({ form }: { form: ReportForm }) {
  const { t } = useTranslation('home');
  const place = useAddress();
  const { queueIds, whatsappIds, clock } = queryOf(form, place.address);
  // Without dates the server chooses them, so a screen that is left open moves on at midnight.
  const days = daysIn(place.address);
  const query = { ...days, queueIds, whatsappIds, clock: Timing.safeParse(clock?.[0]).data };
  const dashboard = useDashboard(query);
  const today = dashboard.data?.today ?? form.today;
  return (
    <>
      <Filters form={{ ...form, today }} days={days ?? presetsOf(today).recent} {...place} />
      <Loaded query={dashboard} skeleton={SKELETON.slice(1)}>
        {(data) => {
          const view = { data, behind: behindOf(data, query) };
          if (MilestoneKind.options.every((kind) => data.totals[kind] === 0))
            return (
              <EmptyState
                icon={IconChartBar}
                title={t('dashboard.empty.title')}
                description={t('dashboard.empty.hint')}
              />
            );
          return (
            <>
              <div>
                <Cards {...view} />
                <Text size="xs" c="dimmed" mt="xs">
                  {t('dashboard.compared', { days: formatDays(data.previous) })}
                </Text>
              </div>
              <Breakdowns {...view} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}
