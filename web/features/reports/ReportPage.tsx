import { Anchor, Button } from '@mantine/core';
import { IconArrowLeft, IconFilter } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { limits } from '../../../appliance/contract/limits.ts';
import {
  getReport,
  type ListFilter,
  type ReportForm,
  reportLimits,
  type ReportQuery,
} from '../../../appliance/contract/reports.ts';
import { useAccount, useCan } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { Filters } from './Filters.tsx';
import { formatDays, formatValue } from './format.ts';
import { ReportActions } from './ReportActions.tsx';
import classes from './reports.module.css';
import { Results } from './Results.tsx';
import { type Address, useAddress } from './use-address.ts';
import { queryOf, useReportForm } from './use-form.ts';
import { usePrinting } from './use-printing.ts';

/** Every report. The last part of the path names it, and the server describes it. */
export function ReportPage() {
  const { t } = useTranslation('reports');
  const name = useLocation().pathname.split('/').findLast(Boolean) ?? '';
  const hasList = useCan('panel.view');
  const form = useReportForm(name);
  return (
    <div className={classes.sheet}>
      <Anchor component={Link} to={hasList ? '/relatorios' : '/home'} className={classes.back}>
        <IconArrowLeft size={14} aria-hidden />
        {t(hasList ? 'all' : 'home')}
      </Anchor>
      {form.data ? (
        <Report key={name} form={form.data} />
      ) : (
        <Page title={t('title')}>
          <Loaded query={form}>{() => null}</Loaded>
        </Page>
      )}
    </div>
  );
}

function Report({ form }: { form: ReportForm }) {
  const { name, title, description } = form;
  const place = useAddress();
  const { address, change } = place;
  const query = queryOf(form, address);
  const { startDate, endDate } = query;
  const pageNumber = Math.max(1, Math.trunc(Number(address.get('pageNumber'))) || 1);
  const missing = form.filters.find((each) => each.takes === 'some' && !address.has(each.name));
  const table = useQuery({
    queryKey: ['reports', name, query, pageNumber],
    queryFn: ({ signal }) =>
      call(getReport, { params: { name }, query: { ...query, pageNumber }, signal }),
    enabled: !missing,
    staleTime: 0,
    placeholderData: keepPreviousData,
  });
  const printing = usePrinting(name, query);

  return (
    <Page
      title={title}
      description={description}
      action={
        <ReportActions
          name={name}
          query={query}
          count={missing ? 0 : (table.data?.count ?? 0)}
          isPrinting={printing.isPending}
          onPrint={printing.mutate}
        />
      }
    >
      <Filters
        form={form}
        days={startDate && endDate ? { startDate, endDate } : undefined}
        {...place}
      />
      {missing ? (
        <Unchosen filter={missing} {...place} />
      ) : (
        <Loaded query={table} skeleton={[80, 320]}>
          {(data) => (
            <div className={classes.results} aria-busy={table.isPlaceholderData}>
              <Caption
                form={form}
                query={query}
                time={formatValue(
                  'instant',
                  new Date(table.dataUpdatedAt).toISOString(),
                  data.timeZone,
                )}
              />
              <Results
                title={title}
                table={printing.data ?? data}
                offset={printing.data ? 0 : (pageNumber - 1) * reportLimits.rowsPerPage}
              />
              <div className={classes.screenOnly}>
                <Pager
                  pageNumber={pageNumber}
                  hasMore={data.hasMore && pageNumber < limits.maxPageNumber}
                  onChange={(next) => change({ pageNumber: String(next) })}
                />
              </div>
            </div>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function Unchosen({ filter: { name, title, options }, change }: Address & { filter: ListFilter }) {
  const { t } = useTranslation('reports');
  const values = options.map(({ value }) => value);
  const canTakeAll = values.length > 0 && values.length <= limits.idsPerList;
  return (
    <EmptyState
      icon={IconFilter}
      title={t(values.length > 0 ? 'unchosen.title' : 'unchosen.none', { filter: title })}
      action={
        canTakeAll && (
          <Button variant="light" onClick={() => change({ [name]: values })}>
            {t('unchosen.all')}
          </Button>
        )
      }
    />
  );
}

/** On paper it stands for the filters. */
function Caption({ form, query, time }: { form: ReportForm; query: ReportQuery; time: string }) {
  const { t } = useTranslation('reports');
  const { startDate, endDate, searchParam } = query;
  const lists = form.filters.map(({ name, title, options, takes }) => {
    const values: unknown[] = query[name] ?? [];
    const chosen = options.filter(({ value }) => values.includes(value));
    const labels = (chosen.length === 0 && takes === 'one' ? options.slice(0, 1) : chosen).map(
      ({ label }) => label,
    );
    return labels.length > 0 && `${title}: ${labels.join(', ')}`;
  });
  const parts = [
    useAccount().tenantName,
    startDate && endDate && formatDays({ startDate, endDate }),
    searchParam && `${form.search}: ${searchParam}`,
    ...lists,
    t('generatedAt', { time }),
  ];
  return <p className={classes.paperOnly}>{parts.filter(Boolean).join(' · ')}</p>;
}
