import type { Icon } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from './DataTable.tsx';
import { EmptyState } from './EmptyState.tsx';
import { Page } from './Page.tsx';
import { NewButton } from './record-parts.tsx';
import { RecordActions } from './RecordActions.tsx';
import { useCreating } from './use-creating.ts';

interface Props<Data, Row> {
  /** Each has the keys that this page reads. */
  texts:
    | 'closingReasons'
    | 'farewells'
    | 'integrations'
    | 'lines'
    | 'plans'
    | 'queues'
    | 'tags'
    | 'teams';
  icon: Icon;
  query: UseQueryResult<Data>;
  rows: (data: Data) => Row[];
  columns: Column<Row>[];
  nameOf: (row: Row) => string;
  canChange?: (row: Row) => boolean;
  /** More items for a row's menu. */
  menu?: (row: Row) => ReactNode;
  /** Without a row, it creates one. */
  dialog: (close: () => void, row?: Row) => ReactNode;
  onDelete: (row: Row) => Promise<unknown>;
  /** Further sections, below the list. */
  children?: ReactNode;
}

/** A short list of records that are created, edited and deleted in dialogs. */
export function RecordsPage<Data, Row extends { id: number }>(props: Props<Data, Row>) {
  const {
    texts,
    icon,
    nameOf,
    canChange = () => true,
    menu,
    dialog,
    onDelete,
    children,
    ...table
  } = props;
  const { t } = useTranslation(texts);
  const [isCreating, setCreating] = useCreating();

  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={<NewButton onClick={() => setCreating(true)}>{t('new')}</NewButton>}
    >
      <DataTable
        {...table}
        label={t('title')}
        actions={(row) =>
          canChange(row) && (
            <RecordActions
              name={nameOf(row)}
              editor={(close) => dialog(close, row)}
              deleteTitle={t('delete.title', { name: nameOf(row) })}
              deleteText={t('delete.description')}
              onDelete={() => onDelete(row)}
            >
              {menu?.(row)}
            </RecordActions>
          )
        }
        empty={
          <EmptyState icon={icon} title={t('empty.title')} description={t('empty.description')} />
        }
      />
      {children}
      {isCreating && dialog(() => setCreating(false))}
    </Page>
  );
}
