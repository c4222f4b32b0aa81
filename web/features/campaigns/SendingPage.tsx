import { Alert, Group } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { getTenantPlan } from '../../../appliance/contract/tenants.ts';
import { call } from '../../api/client.ts';
import { Page } from '../../ui/Page.tsx';
import { NewButton } from '../../ui/record-parts.tsx';
import { HaltAlerts, RulesButton } from './RulesDialog.tsx';

interface Props {
  /** Each has the keys that this page reads. */
  texts: 'campaigns' | 'followUps' | 'apiConfigs';
  /** What the company's plan must include. */
  feature: 'campaigns' | 'integrations';
  onNew: () => void;
  children: ReactNode;
}

/** The frame of a page whose records spend the channels' sending budget. */
export function SendingPage({ texts, feature, onNew, children }: Props) {
  const { t } = useTranslation([texts, 'campaigns']);
  const { data } = useQuery({
    queryKey: ['plan', 'gates'],
    queryFn: ({ signal }) => call(getTenantPlan, { signal }),
  });
  const isInPlan = data?.plan?.[feature] ?? true;

  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={
        <Group gap="xs">
          {feature === 'campaigns' && <RulesButton />}
          {isInPlan && <NewButton onClick={onNew}>{t('new')}</NewButton>}
        </Group>
      }
    >
      {!isInPlan && (
        <Alert role="note" color="yellow" icon={<IconLock size={18} aria-hidden />}>
          {t(`campaigns:notInPlan.${feature}`)}
        </Alert>
      )}
      <HaltAlerts />
      {children}
    </Page>
  );
}
