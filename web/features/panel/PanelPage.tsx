import { Button, Group, SegmentedControl, Title } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconArrowsMaximize, IconArrowsMinimize, IconStack2 } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ticket } from '../../../appliance/contract/tickets.ts';
import { useAccount, useCan } from '../../api/account.ts';
import { useQueues } from '../../api/directory.ts';
import { useBatches } from '../../api/lists.ts';
import { formatNumber } from '../../i18n/format.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { TransferDialog } from '../desk/conversation/TransferDialog.tsx';
import { changeTicket } from '../desk/conversation/use-ticket-changes.ts';
import { IconButton } from '../desk/IconButton.tsx';
import { BatchProgress } from './bulk/BatchProgress.tsx';
import { BulkMenu } from './bulk/BulkMenu.tsx';
import { QueuelessDialog } from './bulk/QueuelessDialog.tsx';
import { byQueue, byUser, isAvailable, type PanelData, totalsOf } from './columns.ts';
import classes from './panel.module.css';
import { PanelColumn } from './PanelColumn.tsx';
import { useFullScreen } from './use-full-screen.ts';
import { usePanel } from './use-panel.ts';

type Grouping = 'user' | 'queue';

export function PanelPage() {
  const { t } = useTranslation('panel');
  const panel = usePanel();
  const batches = useBatches().data?.batches ?? [];
  const [isFull, setFull] = useFullScreen();
  const [grouping, setGrouping] = useLocalStorage<Grouping>({
    key: 'balcao.panel.grouping',
    defaultValue: 'user',
    getInitialValueInEffect: false,
  });
  usePageTitle(t('title'));

  return (
    <div className={classes.root} data-full-screen={isFull || undefined}>
      <Group gap="sm">
        <Group gap="xs" mr="auto" wrap="nowrap">
          <Title order={1}>{t('title')}</Title>{' '}
          <IconButton
            icon={isFull ? IconArrowsMinimize : IconArrowsMaximize}
            label={t(isFull ? 'leaveFullScreen' : 'fullScreen')}
            onClick={() => setFull(!isFull)}
          />
        </Group>
        <Group gap="xs">
          <SegmentedControl<Grouping>
            aria-label={t('grouping')}
            data={[
              { value: 'user', label: t('byUser') },
              { value: 'queue', label: t('byQueue') },
            ]}
            value={grouping}
            onChange={setGrouping}
          />
          {!isFull && <BulkMenu />}
        </Group>
      </Group>
      <Loaded query={panel} skeleton={[72, 240]}>
        {(data) => (
          <>
            <Summary {...data} />
            {batches.map((batch) => (
              <BatchProgress key={batch.id} batch={batch} />
            ))}
            <Board data={data} grouping={grouping} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Summary({ cells, users }: PanelData) {
  const { t } = useTranslation('panel');
  const [isTransferring, setTransferring] = useState(false);
  const queueless = totalsOf(cells.filter(({ queueId }) => queueId === null));
  const figures = {
    ...totalsOf(cells),
    available: users.filter(isAvailable).length,
    queueless: queueless.open + queueless.pending,
  };
  return (
    <>
      <dl className={classes.summary}>
        {(['pending', 'open', 'available', 'queueless'] as const).map((name) => (
          <div key={name}>
            <dt>{t(`summary.${name}`)}</dt>
            <dd>
              {formatNumber(figures[name])}
              {name === 'queueless' && figures.queueless > 0 && (
                <Button
                  variant="light"
                  size="compact-xs"
                  h={26}
                  onClick={() => setTransferring(true)}
                >
                  {t('queueless.action')}
                </Button>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {isTransferring && (
        <QueuelessDialog count={figures.queueless} onClose={() => setTransferring(false)} />
      )}
    </>
  );
}

function Board({ data, grouping }: { data: PanelData; grouping: Grouping }) {
  const { t } = useTranslation('panel');
  const queuesQuery = useQueues();
  const ownQueues = useAccount().queues;
  const seesAll = useCan('tickets.all');
  // Here and not in its row, which leaves with the ticket.
  const [moving, setMoving] = useState<Ticket | null>(null);
  const queues = queuesQuery.data?.queues ?? [];
  const watched = (seesAll ? queues.filter(({ isActive }) => isActive) : ownQueues).map(
    ({ id }) => id,
  );
  const columns =
    grouping === 'user' ? byUser(data) : byQueue(data, queues, ({ id }) => watched.includes(id));

  return (
    <Loaded query={queuesQuery} skeleton={[240]}>
      {() => (
        <>
          {columns.length === 0 && (
            <EmptyState
              icon={IconStack2}
              title={t('empty.title')}
              description={t('empty.description')}
            />
          )}
          <div className={classes.board}>
            {columns.map((column) => (
              <PanelColumn
                key={column.key}
                column={column}
                grouping={grouping}
                onTransfer={setMoving}
              />
            ))}
          </div>
          {moving && (
            <TransferDialog
              ticket={moving}
              onTransfer={changeTicket}
              onClose={() => setMoving(null)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
