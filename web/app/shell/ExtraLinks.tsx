import { Tooltip } from '@mantine/core';
import {
  IconBook,
  IconHeadset,
  IconHelpCircle,
  IconLink,
  IconShoppingCart,
  IconStar,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { useCan } from '../../api/account.ts';
import { useExtras } from '../../api/site.ts';
import { usePlanExpired } from '../access.ts';
import classes from './Navigation.module.css';

const icons = {
  link: IconLink,
  star: IconStar,
  book: IconBook,
  headset: IconHeadset,
  cart: IconShoppingCart,
  help: IconHelpCircle,
};

/** The platform's own entries, at the end of the navigation. */
export function ExtraLinks({ isRail, onNavigate }: { isRail?: boolean; onNavigate?: () => void }) {
  const { t } = useTranslation('shell');
  const { joker, link1, link2, hasHelp } = useExtras() ?? {};
  const managesHelp = useCan('platform.manage');
  const inside = [
    link1 && { ...link1, url: '/link1' },
    link2 && { ...link2, url: '/link2' },
    (hasHelp || managesHelp) && { label: t('screens.help'), icon: 'help' as const, url: '/ajuda' },
  ];

  return [joker, ...(usePlanExpired() ? [] : inside)].map((entry) => {
    if (!entry) return null;
    const Picture = icons[entry.icon];
    return (
      <Tooltip key={entry.url} label={entry.label} position="right" disabled={!isRail}>
        <NavLink
          to={entry.url}
          target={entry === joker ? '_blank' : undefined}
          className={classes.link}
          onClick={onNavigate}
        >
          <Picture size={20} aria-hidden />
          <span className={classes.label}>{entry.label}</span>
        </NavLink>
      </Tooltip>
    );
  });
}
