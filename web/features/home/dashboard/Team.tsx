import { useTranslation } from 'react-i18next';
import { NONE } from '../../../../appliance/contract/reports.ts';
import { ValuesTable } from '../../reports/ValuesTable.tsx';
import type { View } from './behind.ts';
import { shownMetrics } from './metrics.ts';

export function Team({ data: { team }, behind }: View) {
  const { t } = useTranslation('home');
  const rows = team.map(({ id, name, open, isOnline, isPaused, ...metrics }) => ({
    values: {
      ...metrics,
      open,
      name: name || t('dashboard.nobody'),
      presence:
        id === NONE
          ? null
          : t(`dashboard.presence.${isPaused ? 'paused' : isOnline ? 'online' : 'offline'}`),
    },
    links: Object.fromEntries(
      shownMetrics
        .filter((metric) => metrics[metric.name])
        .map((metric) => [metric.name, behind(metric.kind, { userIds: id })]),
    ),
  }));
  return (
    <ValuesTable
      label={t('dashboard.team')}
      rows={rows}
      columns={[
        { key: 'name', type: 'text', title: t('dashboard.person') },
        { key: 'presence', type: 'text', title: t('dashboard.presence.title') },
        { key: 'open', type: 'number', title: t('dashboard.openNow') },
        ...shownMetrics.map(({ name, type }) => ({
          key: name,
          type,
          title: t(`dashboard.metrics.${name}`),
        })),
      ]}
    />
  );
}
