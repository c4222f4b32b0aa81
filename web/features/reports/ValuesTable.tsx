import { Anchor } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { ReportTable } from '../../../appliance/contract/reports.ts';
import { addressOf } from '../../api/encode.ts';
import { formatValue, isNumeric, NOTHING } from './format.ts';
import classes from './reports.module.css';

interface Props extends Pick<ReportTable, 'columns' | 'rows'> {
  label: string;
  timeZone?: string;
}

/** It scrolls sideways rather than become cards, since figures are read down their columns. */
export function ValuesTable({ label, columns, rows, timeZone }: Props) {
  return (
    // The keyboard must be able to scroll it.
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <div className={classes.scroller} role="group" aria-label={label} tabIndex={0}>
      <table className={classes.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ key, title, type }) => (
              <th
                key={key}
                scope="col"
                data-type={type}
                data-numeric={isNumeric(type) || undefined}
              >
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ values, links }, position) => (
            <tr key={position}>
              {columns.map(({ key, title, type }) => {
                const [text, to] = [formatValue(type, values[key], timeZone), links[key]];
                return (
                  <td
                    key={key}
                    data-type={type}
                    data-numeric={isNumeric(type) || undefined}
                    data-empty={text === NOTHING || undefined}
                  >
                    {type === 'audio' && text.startsWith('/') ? (
                      // A call has no captions.
                      // oxlint-disable-next-line jsx-a11y/media-has-caption
                      <audio
                        key={text}
                        controls
                        preload="none"
                        aria-label={title}
                        src={addressOf(text)}
                      />
                    ) : to ? (
                      <Anchor component={Link} to={to} inherit>
                        {text}
                      </Anchor>
                    ) : (
                      text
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
