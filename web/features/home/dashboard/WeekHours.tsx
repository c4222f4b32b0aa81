import { VisuallyHidden } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { formatMoment } from '../../../i18n/format.ts';
import type { View } from './behind.ts';
import classes from './dashboard.module.css';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
/** From Monday, as the working week runs. */
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0];
/** 1 January 2023 was a Sunday. */
const nameOf = (weekday: number) =>
  formatMoment(Date.UTC(2023, 0, 1 + weekday), { weekday: 'short', timeZone: 'UTC' });

/** A phone has room for only some of the hours. */
const showDaytime = (box: HTMLElement | null) =>
  box?.scrollTo({ left: (box.scrollWidth * 7.5) / 25 });

export function WeekHours({ data: { hours }, behind }: View) {
  const { t } = useTranslation('home');
  const most = Math.max(...hours);
  return (
    // The keyboard must be able to scroll it. It reaches an hour's tickets through the report's own filter.
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <div
      ref={showDaytime}
      className={classes.week}
      role="group"
      aria-label={t('dashboard.hours')}
      tabIndex={0}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">
              <VisuallyHidden>{t('dashboard.weekday')}</VisuallyHidden>
            </th>
            {HOURS.map((hour) => (
              <th key={hour} scope="col">
                {hour}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {WEEKDAYS.map((weekday) => (
            <tr key={weekday}>
              <th scope="row">{nameOf(weekday)}</th>
              {HOURS.map((hour) => {
                const count = hours[weekday * 24 + hour] ?? 0;
                const label = t('dashboard.hour', { day: nameOf(weekday), hour, count });
                return (
                  <td key={hour}>
                    {count > 0 && (
                      <Link
                        to={behind('created', { hour: weekday * 24 + hour })}
                        tabIndex={-1}
                        title={label}
                        aria-label={label}
                        style={{ opacity: 0.15 + (0.85 * count) / most }}
                      />
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
