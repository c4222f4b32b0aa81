import { Badge, Button, Group, Select, Text, Title, VisuallyHidden } from '@mantine/core';
import { IconLayoutKanban, IconPlus } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import { createLane, type Lane, type LaneTotal } from '../../../appliance/contract/crm.ts';
import { useAccount } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { notifyError } from '../../ui/notify.ts';
import { useCreating } from '../../ui/use-creating.ts';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { useContactDialogs } from '../contacts/ContactMenu.tsx';
import { FilterBar, useContactFilter } from '../contacts/FilterBar.tsx';
import { useMoney } from '../contacts/money.tsx';
import { DRAG_HELP_ID } from './Card.tsx';
import { useTotals } from './cards.ts';
import classes from './crm.module.css';
import { LaneDialog } from './dialogs.tsx';
import { LaneColumn } from './LaneColumn.tsx';
import { useDragging } from './use-dragging.ts';
import { useLanes } from './use-lanes.ts';

export function CrmPage() {
  const { t } = useTranslation('crm');
  usePageTitle(t('title'));
  const money = useMoney();
  const { userId } = useAccount();
  const query = useLanes();
  const [isCreating, setCreating] = useCreating();
  const { typed, setTyped, filter } = useContactFilter();
  const [chosen, setChosen] = useState<number | null>(null);

  const all = query.data?.lanes;
  const colleagues = new Map(
    all?.flatMap(({ owner }) =>
      owner && owner.id !== userId ? [[owner.id, owner.name] as const] : [],
    ),
  );
  const ownerId = chosen && colleagues.has(chosen) ? chosen : userId;
  const lanes = useMemo(
    () => all?.filter(({ owner }) => !owner || owner.id === ownerId) ?? [],
    [all, ownerId],
  );
  const canCreate = Boolean(query.data?.canCreate) && ownerId === userId;
  const totals =
    useTotals(filter)?.filter(({ laneId }) => lanes.some(({ id }) => id === laneId)) ?? [];
  const sum = (of: 'count' | 'dealCents') => totals.reduce((total, lane) => total + lane[of], 0);

  return (
    <div className={classes.root}>
      <Group gap="sm" align="center">
        <Title order={1}>{t('title')}</Title>
        <Text size="sm" c="dimmed" flex="1 1 6rem">
          {lanes.length > 0 &&
            `${t('lane.count', { count: sum('count') })} · ${money(sum('dealCents'))}`}
        </Text>
        {ownerId !== userId && <Badge color="gray">{t('readOnly')}</Badge>}
        {colleagues.size > 0 && (
          <Select<number>
            aria-label={t('board')}
            data={[[userId, t('ownBoard')] as const, ...colleagues].map(([value, label]) => ({
              value,
              label,
            }))}
            value={ownerId}
            onChange={setChosen}
          />
        )}
        {canCreate && (
          <Button
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() => setCreating(true)}
          >
            {t('lane.new')}
          </Button>
        )}
      </Group>
      <Loaded query={query}>
        {() =>
          lanes.length === 0 ? (
            <NoLanes canCreate={canCreate} />
          ) : (
            <>
              <FilterBar value={typed} onChange={setTyped} withoutLanes />
              <Board lanes={lanes} totals={totals} filter={filter} />
            </>
          )
        }
      </Loaded>
      {isCreating && canCreate && <LaneDialog onClose={() => setCreating(false)} />}
    </div>
  );
}

function Board({
  lanes,
  totals,
  filter,
}: {
  lanes: Lane[];
  totals: LaneTotal[];
  filter: ContactFilter;
}) {
  const { t } = useTranslation('crm');
  const [open, dialog] = useContactDialogs();
  const { held, focusedId, announcement, hands } = useDragging(lanes, filter);
  return (
    <div className={classes.frame}>
      <div className={classes.board}>
        {lanes.map((lane, place) => (
          <LaneColumn
            key={lane.id}
            lane={lane}
            place={place}
            isLast={place === lanes.length - 1}
            total={totals.find(({ laneId }) => laneId === lane.id)}
            filter={filter}
            held={held}
            focusedId={focusedId}
            hands={hands}
            open={open}
          />
        ))}
      </div>
      <span id={DRAG_HELP_ID} hidden>
        {t('drag.help')}
      </span>
      <VisuallyHidden aria-live="assertive">{announcement}</VisuallyHidden>
      {held?.byKeyboard && (
        <div className={classes.keys} aria-hidden>
          {t('drag.keys')}
        </div>
      )}
      {dialog}
    </div>
  );
}

const SUGGESTED = {
  fresh: '#2563eb',
  talking: '#7c3aed',
  offer: '#ea580c',
  won: '#16a34a',
  lost: '#64748b',
} as const;

function NoLanes({ canCreate }: { canCreate: boolean }) {
  const { t } = useTranslation('crm');
  const suggest = useMutation({
    async mutationFn() {
      for (const [name, color] of Object.entries(SUGGESTED))
        await call(createLane, {
          body: { name: t(`suggested.${name as keyof typeof SUGGESTED}`), color },
        });
    },
    onError: notifyError,
    onSettled: () => refreshList('lanes'),
  });
  return (
    <EmptyState
      icon={IconLayoutKanban}
      title={t('empty.title')}
      description={t(canCreate ? 'empty.hint' : 'empty.askAdmin')}
      action={
        canCreate && (
          <Button variant="default" loading={suggest.isPending} onClick={() => suggest.mutate()}>
            {t('empty.suggest')}
          </Button>
        )
      }
    />
  );
}
