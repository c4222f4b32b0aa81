import { Tabs, VisuallyHidden } from '@mantine/core';
import { type Icon, IconCircleCheck, IconRobot, IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCan } from '../../../api/account.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { asScope, useFilters } from '../filters.ts';
import { useTicketCounts } from '../queries.ts';
import { Tab, tabFilters } from './tabs.ts';
import classes from './TicketsPane.module.css';
import { useTickets } from './use-tickets.ts';

interface Props {
  tab: Tab;
  onTab: (tab: Tab) => void;
  children: ReactNode;
}

/** Five names do not fit in the pane, and nor do three beside a count in the thousands. */
const icons: Partial<Record<Tab, Icon>> = {
  closed: IconCircleCheck,
  chatbot: IconRobot,
  groups: IconUsers,
};

/** Whoever may not count finds out from the tab's own list. */
function useHasTickets(tab: Tab): boolean {
  const count = useTicketCounts().data?.tabs[tab];
  const filter = { ...asScope(useFilters()), ...tabFilters[tab] };
  const { query } = useTickets(filter, !useCan('tickets.counts'));
  return (count ?? query.data?.items.length ?? 0) > 0;
}

export function ListTabs({ tab, onTab, children }: Props) {
  const { t } = useTranslation('desk');
  const counts = useTicketCounts().data?.tabs;
  const optional: Partial<Record<Tab, boolean>> = {
    chatbot: useHasTickets('chatbot'),
    groups: useHasTickets('groups'),
  };
  const shown = Tab.options.filter((name) => name === tab || (optional[name] ?? true));
  const isCrowded = shown.length > 3;

  return (
    <Tabs
      value={tab}
      onChange={(value) => onTab(Tab.parse(value))}
      keepMounted={false}
      classNames={{ root: classes.tabs, tab: classes.tab, panel: classes.tabs }}
    >
      <Tabs.List grow className={classes.tabList}>
        {shown.map((name) => {
          const count = isCrowded && name === 'closed' ? 0 : (counts?.[name] ?? 0);
          const Picture = isCrowded || count >= 1000 ? icons[name] : undefined;
          const label = t(`list.tabs.${name}`);
          return (
            <Tabs.Tab key={name} value={name} title={Picture && label}>
              {Picture && <Picture size={17} aria-hidden />}
              {Picture ? <VisuallyHidden>{label}</VisuallyHidden> : label}{' '}
              {count > 0 && (
                <span className={classes.count} data-status={name}>
                  {formatNumber(count, { notation: 'compact' })}
                </span>
              )}
            </Tabs.Tab>
          );
        })}
      </Tabs.List>
      {shown.map((name) => (
        <Tabs.Panel key={name} value={name}>
          {name === tab && children}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
