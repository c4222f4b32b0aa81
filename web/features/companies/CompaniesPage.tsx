import { Anchor, Badge, Group, Select, TextInput } from '@mantine/core';
import { IconBuildings, IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Company } from '../../../appliance/contract/companies.ts';
import { formatDocument } from '../../../appliance/contract/documents.ts';
import { fold } from '../../../appliance/contract/folding.ts';
import { MAIN_TENANT_ID } from '../../../appliance/contract/tenants.ts';
import { formatMoment, formatNumber } from '../../i18n/format.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Page } from '../../ui/Page.tsx';
import { Aside, NewButton } from '../../ui/record-parts.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { CompanyActions } from './CompanyActions.tsx';
import { CompanyDetails } from './CompanyDetails.tsx';
import { CompanyDialog } from './CompanyDialog.tsx';
import { standingColors, standingOf, useCompanies } from './queries.ts';

const FILTERS = ['active', 'expired', 'inactive'] as const;

const wordsOf = ({ name, email, phone, document }: Company) =>
  fold([name, email, phone, document, formatDocument(document ?? '')].join(' '));

export function CompaniesPage() {
  const { t } = useTranslation(['companies', 'common']);
  const query = useCompanies();
  const [isCreating, setCreating] = useCreating();
  const [search, setSearch] = useState('');
  const [standing, setStanding] = useState<string | null>(null);
  const [shownId, show] = useState<number>();
  const shown = query.data?.tenants.find(({ id }) => id === shownId);
  const matches = (company: Company) =>
    wordsOf(company).includes(fold(search.trim())) &&
    (!standing || standingOf(company) === standing);

  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={<NewButton onClick={() => setCreating(true)}>{t('new')}</NewButton>}
    >
      <Group gap="xs">
        <TextInput
          type="search"
          flex="1 1 16rem"
          aria-label={t('search')}
          placeholder={t('search')}
          leftSection={<IconSearch size={16} aria-hidden />}
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
        />
        <Select
          aria-label={t('common:status')}
          value={standing ?? ''}
          onChange={setStanding}
          data={[
            { value: '', label: t('all') },
            ...FILTERS.map((value) => ({ value, label: t(`standings.${value}`) })),
          ]}
        />
      </Group>
      <DataTable
        label={t('title')}
        query={query}
        rows={(data) => data.tenants.filter(matches)}
        columns={[
          {
            header: t('common:name'),
            cell: ({ id, name, email }) => (
              <div>
                <Anchor
                  component="button"
                  size="sm"
                  fw={500}
                  c="inherit"
                  ta="left"
                  onClick={() => show(id)}
                >
                  {name}
                </Anchor>
                <Aside>{id === MAIN_TENANT_ID ? t('main') : email}</Aside>
              </div>
            ),
          },
          { header: t('plan'), cell: ({ plan }) => plan?.name ?? <Aside>{t('noPlan')}</Aside> },
          {
            header: t('dueDate'),
            cell: ({ dueDate, dueTime }) =>
              dueDate ? (
                `${formatMoment(dueDate, { dateStyle: 'short', timeZone: 'UTC' })} ${dueTime ?? ''}`.trim()
              ) : (
                <Aside>{t('noDueDate')}</Aside>
              ),
          },
          { header: t('totals.users'), cell: ({ users }) => formatNumber(users) },
          { header: t('totals.connections'), cell: ({ connections }) => formatNumber(connections) },
          {
            header: t('common:status'),
            cell: (company) => (
              <Badge color={standingColors[standingOf(company)]}>
                {t(`standings.${standingOf(company)}`)}
              </Badge>
            ),
          },
        ]}
        actions={(company) =>
          company.status !== 'deleting' && (
            <CompanyActions company={company} onShow={() => show(company.id)} />
          )
        }
        empty={
          <EmptyState
            icon={IconBuildings}
            title={t('common:nothingFound')}
            description={t('noneHint')}
          />
        }
      />
      {isCreating && <CompanyDialog onClose={() => setCreating(false)} />}
      {shown && <CompanyDetails company={shown} onClose={() => show(undefined)} />}
    </Page>
  );
}
