import '@mantine/charts/styles.layer.css';
import { BarChart } from '@mantine/charts';
import type { Chart, Tone } from '../../../appliance/contract/reports.ts';
import { formatNumber } from '../../i18n/format.ts';
import { formatStep } from './format.ts';

const COLORS = ['brand.6', 'blue.4', 'yellow.4', 'red.5', 'gray.5'];
const TONES: Record<Tone, string> = { waiting: 'yellow.4', bad: 'red.5' };

export interface TimeChartProps {
  chart: Chart;
  /** Its series are parts of one whole. */
  isStacked?: boolean;
  /** Gets the places of a bar's point and series. */
  onOpen?: (point: number, series: number) => void;
}

/** The chart library is large, so only `LazyTimeChart` imports this file. */
export function TimeChart({ chart, isStacked, onOpen }: TimeChartProps) {
  const series = chart.series.map((label, index) => {
    const tone = chart.tones?.[index];
    return {
      name: String(index),
      label,
      color: tone ? TONES[tone] : COLORS[index % COLORS.length],
    };
  });
  const data = chart.points.map(({ label, values }) => ({
    label: formatStep(chart.step, label),
    ...Object.fromEntries(values.entries()),
  }));
  return (
    <BarChart
      h="100%"
      data={data}
      dataKey="label"
      series={series}
      type={isStacked ? 'stacked' : 'default'}
      withLegend={series.length > 1}
      valueFormatter={(value) => formatNumber(value)}
      tickLine="none"
      textColor="var(--mantine-color-dimmed)"
      gridColor="var(--app-line)"
      maxBarWidth={40}
      xAxisProps={{ minTickGap: 20 }}
      yAxisProps={{ allowDecimals: false, width: 44 }}
      barChartProps={{ barGap: 1, title: chart.title }}
      barProps={({ name }) => ({
        radius: isStacked ? 0 : [2, 2, 0, 0],
        cursor: onOpen && 'pointer',
        onClick: (_bar, point) => onOpen?.(point, Number(name)),
      })}
    />
  );
}
