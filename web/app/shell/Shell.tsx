import { useMantineColorScheme } from '@mantine/core';
import { useDidUpdate, useMediaQuery } from '@mantine/hooks';
import { Suspense, useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { matchPath, Outlet, useLocation } from 'react-router-dom';
import { useAccount, useCan } from '../../api/account.ts';
import { PhoneSlot } from '../../features/voice/phone-buttons.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { PHONE } from '../../ui/theme.ts';
import { usePlanExpired } from '../access.ts';
import { Alerts } from './Alerts.tsx';
import { Banner } from './Banner.tsx';
import { ChannelAlert } from './ChannelAlert.tsx';
import { Commands } from './Commands.tsx';
import { LiveStatus } from './LiveStatus.tsx';
import { PhoneBar } from './PhoneBar.tsx';
import classes from './Shell.module.css';
import { Sidebar } from './Sidebar.tsx';
import { schemeOf } from './UserMenu.tsx';

const VisitBanner = onDemand(
  async () => (await import('../../features/companies/VisitBanner.tsx')).VisitBanner,
);

/** The frame around every signed-in screen. */
export function Shell() {
  const { t } = useTranslation('shell');
  const { pathname } = useLocation();
  const isPhone = useMediaQuery(PHONE, false, { getInitialValueInEffect: false });
  const isExpired = usePlanExpired();
  const managesChannels = useCan('channels.manage');
  const { visitEndsAt } = useAccount();
  const main = useRef<HTMLElement>(null);
  useSavedTheme();

  const section = pathname.split('/')[1];
  // The flow builder needs the room as much as the desk does.
  const isDesk = section === 'atendimento' || pathname === '/chat-flow/builder';
  const ticketId = matchPath('/atendimento/:ticketId', pathname)?.params.ticketId;
  const isInTicket = /^\d+$/.test(ticketId ?? '');

  // A screen reader and the keyboard start at the new screen, as they would on a new page.
  const focusMain = () => main.current?.focus({ preventScroll: true });
  useDidUpdate(focusMain, [section]);
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  return (
    <div className={classes.root} data-desk={isDesk || undefined}>
      {/* A button, because a link to a fragment would be taken for a route. */}
      <button type="button" className={classes.skip} onClick={focusMain}>
        {t('skip')}
      </button>
      {isPhone ? <PhoneBar isHidden={isInTicket} /> : <Sidebar isRail={isDesk} />}
      <main ref={main} className={classes.main} tabIndex={-1}>
        <div>
          {visitEndsAt && <VisitBanner endsAt={visitEndsAt} />}
          <Banner />
          {managesChannels && !isExpired && <ChannelAlert isHidden={section === 'sessoes'} />}
        </div>
        <Suspense>
          <Outlet />
        </Suspense>
      </main>
      {!isExpired && (
        <>
          <LiveStatus />
          <Alerts />
          <Commands />
          <PhoneSlot />
        </>
      )}
    </div>
  );
}

function useSavedTheme(): void {
  const saved = schemeOf(useAccount().configs.isDark);
  const { setColorScheme } = useMantineColorScheme();
  const apply = useEffectEvent(setColorScheme);
  useEffect(() => apply(saved), [saved]);
}
