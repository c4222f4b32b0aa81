import { onDemand } from '../../ui/on-demand.tsx';
import classes from './reports.module.css';
import type { TimeChartProps } from './TimeChart.tsx';

const TimeChart = onDemand(async () => (await import('./TimeChart.tsx')).TimeChart);

/** Holds the chart's place while it downloads, so that nothing below it jumps. */
export const LazyTimeChart = (props: TimeChartProps) => (
  <div className={classes.chart}>
    <TimeChart {...props} />
  </div>
);
