import { Alert, NumberInput, Stack, Tabs } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getPaymentSettings, setGraceDays } from '../../../appliance/contract/payments.ts';
import { call } from '../../api/client.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { Fault } from '../integrations/Fault.tsx';
import { FormPanel } from '../site/FormPanel.tsx';
import { GatewayPanel } from './GatewayPanel.tsx';
import { PlatformInvoices } from './PlatformInvoices.tsx';
import { RemindersPanel } from './RemindersPanel.tsx';
import { showSaved } from './show-saved.ts';

export function PaymentsPage() {
  const { t } = useTranslation(['payments', 'billing']);
  const query = useQuery({
    queryKey: ['payments'],
    queryFn: ({ signal }) => call(getPaymentSettings, { signal }),
    staleTime: 0,
  });
  return (
    <Page title={t('title')} description={t('description')}>
      <Loaded query={query}>
        {(settings) => (
          <>
            {settings.fault && (
              <Alert color="red" p="sm" title={t('failing')}>
                <Fault fault={settings.fault} />
              </Alert>
            )}
            <Tabs
              defaultValue={settings.gateway ? 'invoices' : 'settings'}
              keepMounted={false}
              styles={{ panel: { paddingTop: '1rem' } }}
            >
              <Tabs.List>
                <Tabs.Tab value="invoices">{t('billing:invoices')}</Tabs.Tab>
                <Tabs.Tab value="settings">{t('settings')}</Tabs.Tab>
              </Tabs.List>
              <Tabs.Panel value="invoices">
                <PlatformInvoices />
              </Tabs.Panel>
              <Tabs.Panel value="settings">
                <Stack>
                  <GatewayPanel settings={settings} />
                  <RemindersPanel saved={settings.reminders} />
                  <GracePanel graceDays={settings.graceDays} />
                </Stack>
              </Tabs.Panel>
            </Tabs>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function GracePanel({ graceDays }: { graceDays: number }) {
  const { t } = useTranslation('payments');
  const form = useApiForm({
    schema: setGraceDays.body,
    initialValues: { graceDays },
    submit: (body) => call(setGraceDays, { body }).then(showSaved),
  });
  return (
    <FormPanel title={t('grace.title')} hint={t('grace.hint')} form={form}>
      <NumberInput
        label={t('grace.days')}
        maw="12rem"
        allowDecimal={false}
        allowNegative={false}
        {...form.getInputProps('graceDays')}
      />
    </FormPanel>
  );
}
