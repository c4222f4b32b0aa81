import { IconClock, IconMessages, IconStackPop, IconUsers } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { TicketCounts } from '../../../appliance/contract/tickets.ts';
import { useCan, useHasFeature } from '../../api/account.ts';
import { useColleagues } from '../../api/directory.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useTicketCounts } from '../desk/queries.ts';
import classes from './home.module.css';

const totals = [
  { name: 'pending', query: 'status=pending', icon: IconClock },
  { name: 'open', query: 'status=open', icon: IconMessages },
  { name: 'queueless', query: 'queueless', icon: IconStackPop },
] as const;

export function TicketTotals() {
  const query = useTicketCounts();
  if (!useCan('tickets.counts')) return <Tiles />;
  return (
    <Loaded query={query} skeleton={[98]}>
      {(counts) => <Tiles counts={{ ...counts, ...counts.tabs }} />}
    </Loaded>
  );
}

/** Without counts they still lead to their tabs. */
function Tiles({ counts }: { counts?: TicketCounts }) {
  const { t } = useTranslation('home');
  const seesAll = useCan('tickets.all');
  const hasPanel = useHasFeature('panel');
  const shown = totals.filter(({ name }) => name !== 'queueless' || seesAll);
  return (
    <div className={classes.totals}>
      {shown.map(({ name, query, icon: Picture }) => (
        <Link
          key={name}
          to={`/atendimento?${query}`}
          className={classes.total}
          data-waiting={(name === 'pending' && Boolean(counts?.pending)) || undefined}
        >
          <span className={classes.totalName}>
            <Picture size={16} aria-hidden />
            {t(`totals.${name}`)}
          </span>
          {counts && <span className={classes.figure}>{formatNumber(counts[name])}</span>}
        </Link>
      ))}
      {seesAll && hasPanel && <Available />}
    </div>
  );
}

function Available() {
  const { t } = useTranslation('home');
  const users = useColleagues().data?.users;
  return (
    <Link to="/painel-atendimentos" className={classes.total}>
      <span className={classes.totalName}>
        <IconUsers size={16} aria-hidden />
        {t('totals.available')}
      </span>
      <span className={classes.figure}>
        {users &&
          formatNumber(users.filter(({ isOnline, isPaused }) => isOnline && !isPaused).length)}
      </span>
    </Link>
  );
}
