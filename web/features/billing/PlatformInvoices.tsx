import { Button, Group, Menu, Select, Stack, Text } from '@mantine/core';
import { IconReceipt } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Reply } from '../../../appliance/contract/endpoint.ts';
import * as api from '../../../appliance/contract/invoices.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { live } from '../../api/live/live.ts';
import { formatDate, formatReais } from '../../i18n/format.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { type Column, DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { notifyError } from '../../ui/notify.ts';
import { Pager } from '../../ui/Pager.tsx';
import { Aside } from '../../ui/record-parts.tsx';
import { invoiceColumns, invoiceName } from './invoice-columns.tsx';

const invoicesQuery = (
  id: number | undefined,
  status: api.InvoiceView | undefined,
  pageNumber: number,
) =>
  live.query<Reply<typeof api.listAllInvoices>>({
    queryKey: ['invoices', 'platform', id, status, pageNumber],
    fetch: ({ signal }) =>
      id === undefined
        ? call(api.listAllInvoices, { query: { status, pageNumber }, signal })
        : call(api.listCompanyInvoices, { params: { id }, query: { pageNumber }, signal }),
    apply: (data) => data,
    outdatedBy: (event) =>
      event.type === 'list' && ['invoices', 'companies', 'plans'].includes(event.list),
  });

const showChange = () => Promise.all([refreshList('invoices'), refreshList('companies')]);

/** Every company's invoices, or those of `tenantId`. */
export function PlatformInvoices({ tenantId }: { tenantId?: number }) {
  const { t } = useTranslation(['payments', 'billing', 'common']);
  const [view, setView] = useState<{ status?: api.InvoiceView; page: number }>({ page: 1 });
  const query = useQuery({
    ...invoicesQuery(tenantId, view.status, view.page),
    placeholderData: keepPreviousData,
  });
  const columns: Column<api.PlatformInvoice>[] = [
    ...invoiceColumns(),
    { header: t('notes'), cell: (invoice) => <Notes invoice={invoice} /> },
  ];
  if (tenantId === undefined)
    columns.unshift({ header: t('company'), cell: ({ company }) => company.name });

  return (
    <Stack>
      <Group>
        {tenantId === undefined ? (
          <Select<api.InvoiceView | ''>
            aria-label={t('common:status')}
            value={view.status ?? ''}
            onChange={(status) => setView({ status: status || undefined, page: 1 })}
            data={[
              { value: '', label: t('all') },
              ...api.InvoiceStatus.options.map((value) => ({
                value,
                label: t(`billing:statuses.${value}`),
              })),
              { value: 'warning', label: t('toReview') },
            ]}
          />
        ) : (
          <Button
            variant="default"
            onClick={() =>
              call(api.issueInvoice, { body: { tenantId } }).then(showChange, notifyError)
            }
          >
            {t('issue')}
          </Button>
        )}
      </Group>
      <DataTable
        isSlim={tenantId === undefined ? undefined : true}
        label={t('billing:invoices')}
        query={query}
        rows={(data) => data.invoices}
        columns={columns}
        actions={(invoice) => <Actions invoice={invoice} />}
        empty={
          <EmptyState
            icon={IconReceipt}
            title={t('billing:none')}
            description={t('billing:noneHint', { days: api.invoiceLimits.issuedDaysAhead })}
          />
        }
      />
      <Pager
        pageNumber={view.page}
        hasMore={query.data?.hasMore}
        onChange={(page) => setView({ ...view, page })}
      />
    </Stack>
  );
}

function Notes({
  invoice: { warning, paidBy, reminder, remindedAt },
}: {
  invoice: api.PlatformInvoice;
}) {
  const { t } = useTranslation('payments');
  return (
    <div>
      {warning && (
        <Text size="sm" fw={500} c="red">
          {t(`warnings.${warning}`)}
        </Text>
      )}
      {paidBy && <Aside>{t(`gateways.${paidBy}`)}</Aside>}
      {!paidBy && reminder && (
        <Aside>{t(`reminded.${reminder}`, { day: remindedAt && formatDate(remindedAt) })}</Aside>
      )}
    </div>
  );
}

function Actions({ invoice }: { invoice: api.PlatformInvoice }) {
  const { t } = useTranslation(['payments', 'common']);
  const [asking, ask] = useState<'confirm' | 'remove'>();
  const params = { id: invoice.id };
  const facts = {
    name: invoiceName(invoice),
    company: invoice.company.name,
    value: formatReais(invoice.value),
  };
  const acts = {
    confirm: () => call(api.updateInvoice, { params, body: { status: 'paid' } }),
    remove: () => call(api.deleteInvoice, { params }),
  };
  return (
    <>
      <ActionsMenu name={facts.name}>
        {invoice.status !== 'paid' && (
          <Menu.Item onClick={() => ask('confirm')}>{t('confirm.action')}</Menu.Item>
        )}
        {invoice.warning && (
          <Menu.Item
            onClick={() =>
              call(api.updateInvoice, { params, body: { warning: null } }).then(
                showChange,
                notifyError,
              )
            }
          >
            {t('dismiss')}
          </Menu.Item>
        )}
        <Menu.Item color="red" onClick={() => ask('remove')}>
          {t('remove.action')}
        </Menu.Item>
      </ActionsMenu>
      {asking && (
        <ConfirmDialog
          title={facts.name}
          danger={asking === 'remove'}
          confirmLabel={t(`${asking}.action`)}
          onConfirm={() => acts[asking]().then(showChange)}
          onClose={() => ask(undefined)}
        >
          {t(`${asking}.text`, facts)}
        </ConfirmDialog>
      )}
    </>
  );
}
