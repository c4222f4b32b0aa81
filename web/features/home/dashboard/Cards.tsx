import { IconArrowDownRight, IconArrowUpRight } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { formatNumber } from '../../../i18n/format.ts';
import { formatValue } from '../../reports/format.ts';
import tiles from '../home.module.css';
import type { View } from './behind.ts';
import classes from './dashboard.module.css';
import { shownMetrics } from './metrics.ts';

export function Cards({ data: { totals, previous }, behind }: View) {
  const { t } = useTranslation('home');
  return (
    <div className={classes.cards}>
      {shownMetrics.map(({ name, type, kind, better }) => {
        const [value, before] = [totals[name], previous.totals[name]];
        const change = value !== null && before ? Math.round(100 * (value / before - 1)) : 0;
        const Arrow = change > 0 ? IconArrowUpRight : IconArrowDownRight;
        return (
          <Link
            key={name}
            to={behind(kind)}
            className={tiles.total}
            title={t(`dashboard.hints.${name}`)}
          >
            <span className={tiles.totalName}>{t(`dashboard.metrics.${name}`)}</span>
            <span className={classes.value}>{formatValue(type, value)}</span>
            <span className={classes.comparison}>
              {change !== 0 && (
                <span className={classes.change} data-verdict={Math.sign(change) * better}>
                  <Arrow size={14} aria-hidden />
                  {formatNumber(change / 100, { style: 'percent', signDisplay: 'always' })}
                </span>
              )}{' '}
              {t('dashboard.before', { value: formatValue(type, before) })}
            </span>
          </Link>
        );
      })}
    </div>
  );
}
