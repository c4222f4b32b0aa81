import { Badge, Box } from '@mantine/core';
import { t } from 'i18next';
import type { Invoice } from '../../../appliance/contract/invoices.ts';
import { formatDate, formatMoment, formatReais } from '../../i18n/format.ts';
import type { Column } from '../../ui/DataTable.tsx';
import { Aside } from '../../ui/record-parts.tsx';

const colors = { open: 'blue', overdue: 'red', paid: 'green' };

export const invoiceName = ({ number }: Invoice) => t('billing:invoice', { number });

/** What the company and the platform both see of an invoice. */
export const invoiceColumns = (): Column<Invoice>[] => [
  {
    header: t('billing:invoiceHeader'),
    cell: (invoice) => (
      <Box miw="8rem">
        {invoiceName(invoice)}
        <Aside>{t('billing:term', { plan: invoice.plan, count: invoice.months })}</Aside>
      </Box>
    ),
  },
  { header: t('billing:value'), cell: ({ value }) => formatReais(value) },
  {
    header: t('billing:dueDate'),
    cell: ({ dueDate }) => formatMoment(dueDate, { dateStyle: 'short', timeZone: 'UTC' }),
  },
  {
    header: t('common:status'),
    cell: ({ status, paidAt }) => (
      <div>
        <Badge color={colors[status]}>{t(`billing:statuses.${status}`)}</Badge>
        {paidAt && <Aside>{formatDate(paidAt)}</Aside>}
      </div>
    ),
  },
];
