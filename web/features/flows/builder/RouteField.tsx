import { Select } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Route } from '../../../../appliance/contract/flow-graph.ts';
import { useBench } from './context.ts';
import { routeIcons, routeText } from './wording.ts';

interface Props<Chosen> {
  label: string;
  /** Shows the label too, and not only to screen readers. */
  isLabelled?: boolean;
  kinds: (Chosen extends Route ? Chosen['to'] : never)[];
  value: Chosen | null;
  onChange: (route: Chosen) => void;
  onNewStep?: () => void;
}

const NEW_STEP = 'new';

const keyOf = (route: Route) => Object.values(route).map(String).sort().join(' ');

/** Where a ticket goes next, picked by name. */
export function RouteField<Chosen extends Route>({
  label,
  isLabelled,
  kinds,
  value,
  onChange,
  onNewStep,
}: Props<Chosen>) {
  const { t } = useTranslation(['flows', 'common']);
  const { graph, known } = useBench();
  const groups: Record<'steps' | 'queues' | 'users' | 'others', Route[]> = {
    steps: graph.steps.map(({ id }) => ({ to: 'step', stepId: id })),
    queues: [...known.queue.map(({ id }) => id), null].map((queueId) => ({ to: 'queue', queueId })),
    users: known.user.map(({ id }) => ({ to: 'user', userId: id })),
    others: [{ to: 'close' }, { to: 'stay' }],
  };
  const isOffered = (route: Route): route is Chosen => kinds.some((kind) => kind === route.to);
  const offered = Object.values(groups).flat().filter(isOffered);
  const data = (['steps', 'queues', 'users', 'others'] as const).map((name) => ({
    group: t(`route.${name}`),
    items: [
      ...(name === 'steps' && onNewStep ? [{ value: NEW_STEP, label: t('route.newStep') }] : []),
      ...groups[name]
        .filter(isOffered)
        .map((route) => ({ value: keyOf(route), label: routeText(route, graph, known) })),
    ],
  }));
  const current = offered.find((route) => value && keyOf(route) === keyOf(value));
  const Picture = routeIcons[current?.to ?? 'step'];

  return (
    <Select
      label={isLabelled && label}
      aria-label={label}
      placeholder={t('route.choose')}
      leftSection={<Picture size={15} aria-hidden />}
      data={data.filter(({ items }) => items.length > 0)}
      value={current ? keyOf(current) : null}
      onChange={(key) => {
        const route = offered.find((each) => keyOf(each) === key);
        if (route) onChange(route);
        else if (key === NEW_STEP) onNewStep?.();
      }}
      comboboxProps={{ keepMounted: false }}
      searchable
      openOnFocus={false}
      onFocus={(event) => event.currentTarget.select()}
      selectFirstOptionOnChange
      allowDeselect={false}
      maxDropdownHeight={320}
      nothingFoundMessage={t('common:nothingFound')}
    />
  );
}
