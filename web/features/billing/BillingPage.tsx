import { Alert, Badge, Group, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Plan } from '../../../appliance/contract/plans.ts';
import { getTenantPlan } from '../../../appliance/contract/tenants.ts';
import { dueDateQuery, useCan } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { formatDay, formatReais } from '../../i18n/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { OwnInvoices, useOwnInvoices } from './OwnInvoices.tsx';

export function BillingPage() {
  const { t } = useTranslation('billing');
  const isAdmin = useCan('settings.manage');
  const due = useQuery(dueDateQuery).data;
  const canPay = Boolean(useOwnInvoices(1, isAdmin).data?.payment);
  const advice = !isAdmin ? 'tellAdmin' : canPay ? 'pay' : 'renew';
  const subscription = useQuery({
    queryKey: ['plan'],
    queryFn: ({ signal }) => call(getTenantPlan, { signal }),
    // Usage changes on other screens.
    staleTime: 0,
  });

  return (
    <Page title={t('title')} description={t('description')}>
      {due?.expired && (
        <Alert color="red" title={t('expired.title')} icon={<IconAlertCircle aria-hidden />}>
          {t('expired.description')} {t(`expired.${advice}`)}
        </Alert>
      )}
      <Loaded query={subscription} skeleton={[160]}>
        {({ plan, usage }) => (
          <SimpleGrid cols={{ base: 1, md: 2 }}>
            <PlanPanel
              plan={plan}
              dueDate={due?.dueDate}
              dueTime={due?.dueTime}
              isExpired={due?.expired || Boolean(due?.graceUntil)}
            />
            <Panel title={t('usage')}>
              <Stack>
                <Usage label={t('users')} used={usage.users} limit={plan?.maxUsers} />
                <Usage
                  label={t('channels')}
                  used={usage.connections}
                  limit={plan?.maxConnections}
                />
              </Stack>
            </Panel>
          </SimpleGrid>
        )}
      </Loaded>
      {isAdmin && (subscription.data?.plan ?? due?.dueDate) && (
        <OwnInvoices isExpired={due?.expired} />
      )}
    </Page>
  );
}

interface PlanProps {
  plan: Plan | null;
  dueDate?: string | null;
  dueTime?: string;
  isExpired?: boolean;
}

function PlanPanel({ plan, dueDate, dueTime, isExpired }: PlanProps) {
  const { t } = useTranslation('billing');
  const date = dueDate && formatDay(dueDate);
  const day = date && dueTime ? t('dayAndTime', { day: date, time: dueTime }) : date;
  return (
    <Panel
      title={t('plan')}
      aside={
        <Badge color={isExpired ? 'red' : 'green'}>{t(isExpired ? 'overdue' : 'active')}</Badge>
      }
    >
      <Text fz="xl" fw={600}>
        {plan?.name ?? t('unlimited')}
      </Text>
      {plan && <Text size="sm">{t('price', { value: formatReais(plan.value) })}</Text>}
      <Text size="sm" c="dimmed" mt={4}>
        {day ? t(isExpired ? 'wasDue' : 'due', { day }) : t('noDueDate')}
      </Text>
    </Panel>
  );
}

function Usage({ label, used, limit }: { label: string; used: number; limit?: number }) {
  const { t } = useTranslation('billing');
  return (
    <div>
      <Group justify="space-between">
        <span>{label}</span>
        <Text size="sm" c="dimmed">
          {limit === undefined ? t('usedFreely', { used }) : t('usedOf', { used, limit })}
        </Text>
      </Group>
      {limit !== undefined && (
        <Progress
          mt={6}
          size="sm"
          aria-label={label}
          color={used >= limit ? 'yellow.6' : undefined}
          value={used >= limit ? 100 : (used / limit) * 100}
        />
      )}
    </div>
  );
}
