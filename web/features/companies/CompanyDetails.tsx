import { Button, Divider, Stack, Tabs, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import {
  type Company,
  getCompanyStats,
  getCompanyStorage,
  setMenuPermissions,
} from '../../../appliance/contract/companies.ts';
import { formatDocument } from '../../../appliance/contract/documents.ts';
import { Features } from '../../../appliance/contract/editions.ts';
import { features } from '../../../appliance/contract/features.ts';
import { MAIN_TENANT_ID } from '../../../appliance/contract/tenants.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { formatBytes, formatDate, formatDateTime, formatNumber } from '../../i18n/format.ts';
import { formatPhone } from '../../i18n/phone.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { FailureAlert } from '../../ui/FailureAlert.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { notifySuccess } from '../../ui/notify.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { PlatformInvoices } from '../billing/PlatformInvoices.tsx';
import { FeatureChoice } from '../plans/FeatureChoice.tsx';
import { CompanyChannels } from './CompanyChannels.tsx';
import { CompanyUsers } from './CompanyUsers.tsx';
import { Figures } from './Figures.tsx';
import { totalNames, useOfCompany } from './queries.ts';

export function CompanyDetails({ company, onClose }: { company: Company; onClose: () => void }) {
  const { t } = useTranslation('companies');
  const { id, name } = company;
  return (
    <Dialog title={name} size="xl" onClose={onClose}>
      <Tabs
        defaultValue="summary"
        keepMounted={false}
        styles={{
          tab: { paddingInline: 'clamp(0.375rem, 1.5vw, 1rem)' },
          panel: { paddingTop: '1rem', minHeight: '18rem' },
        }}
      >
        <Tabs.List>
          <Tabs.Tab value="summary" data-autofocus>
            {t('tabs.summary')}
          </Tabs.Tab>
          <Tabs.Tab value="users">{t('totals.users')}</Tabs.Tab>
          <Tabs.Tab value="channels">{t('totals.connections')}</Tabs.Tab>
          {id !== MAIN_TENANT_ID && (
            <>
              <Tabs.Tab value="invoices">{t('tabs.invoices')}</Tabs.Tab>
              <Tabs.Tab value="menu">{t('tabs.menu')}</Tabs.Tab>
            </>
          )}
        </Tabs.List>
        <Tabs.Panel value="summary">
          <Summary company={company} />
        </Tabs.Panel>
        <Tabs.Panel value="users">
          <CompanyUsers id={id} />
        </Tabs.Panel>
        <Tabs.Panel value="channels">
          <CompanyChannels id={id} />
        </Tabs.Panel>
        <Tabs.Panel value="invoices">
          <PlatformInvoices tenantId={id} />
        </Tabs.Panel>
        <Tabs.Panel value="menu">
          <MenuForm company={company} />
        </Tabs.Panel>
      </Tabs>
    </Dialog>
  );
}

function Summary({ company: { id, phone, document, reseller, createdAt } }: { company: Company }) {
  const { t } = useTranslation(['companies', 'plans']);
  const query = useOfCompany('summary', id, (signal) =>
    Promise.all([
      call(getCompanyStats, { params: { id }, signal }),
      call(getCompanyStorage, { params: { id }, signal }),
    ]),
  );
  return (
    <Loaded query={query}>
      {([stats, { usedBytes, quotaBytes }]) => {
        const used = formatBytes(usedBytes);
        return (
          <Stack>
            <Figures
              items={totalNames.map((name) => [t(`totals.${name}`), formatNumber(stats[name])])}
            />
            <Divider />
            <Figures
              size="sm"
              items={[
                [
                  t('storage'),
                  quotaBytes ? t('of', { used, total: formatBytes(quotaBytes) }) : used,
                ],
                [t('createdAt'), formatDate(createdAt)],
                [
                  t('lastLogin'),
                  stats.lastLoginAt ? formatDateTime(stats.lastLoginAt) : t('never'),
                ],
                [t('phone'), phone && formatPhone(phone)],
                [t('document'), document && formatDocument(document)],
                [t('plans:tokens.reseller'), reseller],
              ]}
            />
            {stats.visits.length > 0 && (
              <div>
                <Text size="sm" c="dimmed">
                  {t('visits')}
                </Text>
                {stats.visits.map((visit) => (
                  <Text key={visit.id} size="sm">
                    {formatDateTime(visit.at)} · {visit.name}
                  </Text>
                ))}
              </div>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}

const allBut = (some: string[]) => features.filter((feature) => !some.includes(feature));

function MenuForm({ company: { id, hiddenFeatures } }: { company: Company }) {
  const { t } = useTranslation(['companies', 'common']);
  const form = useApiForm({
    schema: z.object({ shown: Features }),
    initialValues: { shown: allBut(hiddenFeatures) },
    async submit({ shown }) {
      await call(setMenuPermissions, { params: { id }, body: { hiddenFeatures: allBut(shown) } });
      await refreshList('companies');
      notifySuccess(t('menu.saved'));
    },
  });
  return (
    <form noValidate onSubmit={form.handleSubmit}>
      <Stack align="flex-start">
        <FeatureChoice
          label={t('menu.label')}
          description={t('menu.hint')}
          {...form.getInputProps('shown')}
        />
        <FailureAlert error={form.failure} />
        <Button type="submit" loading={form.isSending}>
          {t('common:save')}
        </Button>
      </Stack>
    </form>
  );
}
