import { Badge, Group, Text } from '@mantine/core';
import { IconPackages } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { deletePlan } from '../../../appliance/contract/plans.ts';
import { call } from '../../api/client.ts';
import { refresh } from '../../api/query-client.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Aside } from '../../ui/record-parts.tsx';
import { RecordsPage } from '../../ui/RecordsPage.tsx';
import { centsOf, useMoney } from '../contacts/money.tsx';
import { EditionsPanel } from './EditionsPanel.tsx';
import { PlanDialog } from './PlanDialog.tsx';
import { gates, usePlans } from './queries.ts';
import { TokensPanel } from './TokensPanel.tsx';

export function PlansPage() {
  const { t } = useTranslation(['plans', 'common']);
  const money = useMoney();

  return (
    <RecordsPage
      texts="plans"
      icon={IconPackages}
      query={usePlans()}
      rows={(data) => data.plans}
      columns={[
        {
          header: t('common:name'),
          cell: ({ name, isPublic, isPremium }) => (
            <Group gap={6}>
              <Text size="sm" fw={500}>
                {name}
              </Text>
              {isPremium && <Badge>{t('premium')}</Badge>}
              {isPublic && <Badge color="gray">{t('public')}</Badge>}
            </Group>
          ),
        },
        { header: t('value'), cell: ({ value }) => money(centsOf(value)) },
        { header: t('maxUsers'), cell: ({ maxUsers }) => formatNumber(maxUsers) },
        { header: t('maxConnections'), cell: ({ maxConnections }) => formatNumber(maxConnections) },
        {
          header: t('includes'),
          cell: (plan) => (
            <Aside>
              {gates
                .filter((gate) => plan[gate])
                .map((gate) => t(`gates.${gate}`))
                .join(', ') || '—'}
            </Aside>
          ),
        },
        { header: t('companies'), cell: ({ companies }) => formatNumber(companies) },
      ]}
      nameOf={({ name }) => name}
      dialog={(close, row) => <PlanDialog saved={row} onClose={close} />}
      onDelete={({ id }) => call(deletePlan, { params: { id } }).then(() => refresh('plans'))}
    >
      <EditionsPanel />
      <TokensPanel />
    </RecordsPage>
  );
}
