import { IconReportSearch } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { ReportTable } from '../../../appliance/contract/reports.ts';
import { formatNumber } from '../../i18n/format.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Bars } from './Bars.tsx';
import { formatValue } from './format.ts';
import { LazyTimeChart } from './LazyTimeChart.tsx';
import classes from './reports.module.css';
import { ValuesTable } from './ValuesTable.tsx';

interface Props {
  title: string;
  table: ReportTable;
  /** How many rows come before these. */
  offset: number;
}

export function Results({ title, table, offset }: Props) {
  const { t } = useTranslation('reports');
  const { figures, chart, rows, count } = table;
  if (count === 0)
    return (
      <EmptyState icon={IconReportSearch} title={t('empty.title')} description={t('empty.hint')} />
    );
  return (
    <>
      {figures.length > 0 && (
        <dl className={classes.figures}>
          {figures.map((figure) => (
            <div key={figure.title}>
              <dt>{figure.title}</dt>
              <dd>{formatValue(figure.type, figure.value)}</dd>
            </div>
          ))}
        </dl>
      )}
      {chart && chart.points.length > 1 && (
        <Panel title={chart.title}>
          {chart.step === 'category' ? (
            <Bars
              whole={chart.total}
              bars={chart.points.map(({ label, values: [value = 0] }) => ({ label, value }))}
            />
          ) : (
            <LazyTimeChart chart={chart} isStacked />
          )}
        </Panel>
      )}
      <div>
        <output className={classes.range}>
          {t('range', {
            first: formatNumber(Math.min(offset + 1, count)),
            last: formatNumber(Math.min(offset + rows.length, count)),
            total: formatNumber(count),
          })}
        </output>
        <ValuesTable label={title} {...table} />
      </div>
    </>
  );
}
