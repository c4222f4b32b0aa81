import { Anchor } from '@mantine/core';
import { Link } from 'react-router-dom';
import { formatNumber } from '../../i18n/format.ts';
import classes from './reports.module.css';

export interface Bar {
  label: string;
  value: number;
  color?: string;
  to?: string;
}

/** Named amounts. As plain text and boxes, they read aloud, print, and take long names. */
export function Bars({ bars, whole }: { bars: Bar[]; whole?: number }) {
  const most = Math.max(1, ...bars.map(({ value }) => value));
  const total = (whole ?? bars.reduce((sum, { value }) => sum + value, 0)) || 1;
  return (
    <ul className={classes.bars}>
      {bars.map(({ label, value, color, to }, position) => (
        <li key={position}>
          <span className={classes.barName} title={label}>
            {to ? (
              <Anchor component={Link} to={to} inherit>
                {label}
              </Anchor>
            ) : (
              label
            )}
          </span>
          <span className={classes.track} aria-hidden>
            <span style={{ width: `${(100 * value) / most}%`, background: color }} />
          </span>
          <b>{formatNumber(value)}</b>
          <small>{formatNumber(value / total, { style: 'percent' })}</small>
        </li>
      ))}
    </ul>
  );
}
