import { SimpleGrid, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Panel } from '../../../ui/Panel.tsx';
import { type Bar, Bars } from '../../reports/Bars.tsx';
import { LazyTimeChart } from '../../reports/LazyTimeChart.tsx';
import { pointOf, type View } from './behind.ts';
import classes from './dashboard.module.css';
import { Team } from './Team.tsx';
import { WeekHours } from './WeekHours.tsx';

const FLOW = ['created', 'resolved'] as const;

export function Breakdowns(view: View) {
  const { t } = useTranslation(['home', 'common']);
  const navigate = useNavigate();
  const { data, behind } = view;
  const { step, points } = data.timeline;
  const title = t(`dashboard.timeline.${step}`);
  return (
    <>
      <Panel title={title}>
        <LazyTimeChart
          chart={{
            title,
            step,
            series: FLOW.map((name) => t(`dashboard.metrics.${name}`)),
            points: points.map((point) => ({
              label: point.label,
              values: FLOW.map((name) => point[name]),
            })),
          }}
          onOpen={(point, series) =>
            void navigate(
              behind(FLOW[series] ?? 'created', pointOf(data, points[point]?.label ?? '')),
            )
          }
        />
      </Panel>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Shares
          title={t('dashboard.queues')}
          bars={data.queues
            .filter(({ created }) => created > 0)
            .map(({ id, name, color, created }) => ({
              label: name || t('common:noQueue'),
              value: created,
              color: color ?? 'var(--app-control)',
              to: behind('created', { queueIds: id }),
            }))}
        />
        <Shares
          title={t('dashboard.channels')}
          bars={data.channels
            .filter(({ created }) => created > 0)
            .map(({ id, name, created }) => ({
              label: name,
              value: created,
              to: behind('created', { whatsappIds: id }),
            }))}
        />
      </SimpleGrid>
      <div className={classes.pair}>
        <Panel title={t('dashboard.hours')}>
          <WeekHours {...view} />
        </Panel>
        <Shares
          title={t('dashboard.scores')}
          bars={data.scores
            .map((value, index) => ({
              label: `${index + 1} ★`,
              value,
              to: value > 0 ? behind('rated', { score: index + 1 }) : undefined,
            }))
            .reverse()}
        />
      </div>
      {!data.isOwn && (
        <Panel title={t('dashboard.team')}>
          <Team {...view} />
        </Panel>
      )}
    </>
  );
}

function Shares({ title, bars }: { title: string; bars: Bar[] }) {
  const { t } = useTranslation('home');
  return (
    <Panel title={title}>
      {bars.some(({ value }) => value > 0) ? (
        <Bars bars={bars} />
      ) : (
        <Text size="sm" c="dimmed">
          {t('dashboard.none')}
        </Text>
      )}
    </Panel>
  );
}
