import { VisuallyHidden } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './DataTable.module.css';
import { Loaded } from './Loaded.tsx';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
}

interface Props<Data, Row> {
  /** Names the table for screen readers. */
  label: string;
  query: UseQueryResult<Data>;
  rows: (data: Data) => Row[];
  /** The first one names the row, and heads its card on a phone. */
  columns: Column<Row>[];
  actions?: (row: Row) => ReactNode;
  empty: ReactNode;
  /** Its few columns fit a dialog or part of a page, so it becomes cards only on a phone. */
  isSlim?: boolean;
}

/** A list of records with its loading, empty and error states. */
export function DataTable<Data, Row extends { id: number }>(props: Props<Data, Row>) {
  const { query, rows, empty, isSlim, ...table } = props;
  return (
    <Loaded query={query}>
      {(data) => {
        const shown = rows(data);
        return (
          <div className={classes.frame} data-slim={isSlim}>
            {shown.length > 0 ? <Rows {...table} rows={shown} /> : empty}
          </div>
        );
      }}
    </Loaded>
  );
}

type RowsProps<Row> = Pick<Props<unknown, Row>, 'label' | 'columns' | 'actions'> & { rows: Row[] };

function Rows<Row extends { id: number }>({ label, columns, actions, rows }: RowsProps<Row>) {
  const { t } = useTranslation();
  return (
    <table className={classes.table} aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ header }) => (
            <th key={header} scope="col">
              {header}
            </th>
          ))}
          {actions && (
            <th scope="col">
              <VisuallyHidden>{t('actions')}</VisuallyHidden>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {columns.map(({ header, cell }, position) => (
              <td key={header} data-label={position > 0 ? header : undefined}>
                {cell(row)}
              </td>
            ))}
            {actions && <td className={classes.actions}>{actions(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
