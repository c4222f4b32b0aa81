import { Center, Loader, VisuallyHidden } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { AccountContext, accountQuery, dueDateQuery, useAccount } from '../api/account.ts';
import { useSession } from '../api/session.ts';
import { ErrorState } from '../ui/ErrorState.tsx';
import { notifyWarning } from '../ui/notify.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { useMayOpen, usePlanExpired } from './access.ts';
import { Crash } from './Crash.tsx';
import type { Screen } from './screens.ts';

const LockedPage = onDemand(
  async () => (await import('../features/plans/LockedPage.tsx')).LockedPage,
  Crash,
);

/** How often an expired plan is checked for its renewal, in milliseconds. */
const RENEWAL_CHECK = 30_000;

function Redirect({ to, reason, from }: { to: string; reason?: string; from?: string }) {
  useEffect(() => {
    if (reason) notifyWarning(reason);
  }, [reason]);
  return <Navigate to={to} state={from} replace />;
}

/** Lets in only someone who is signed in, and gives what it holds their account. */
export function SessionGuard({ children }: { children: ReactNode }) {
  const { t } = useTranslation('shell');
  const { token, userId, exit } = useSession();
  const { pathname, search } = useLocation();

  if (new URLSearchParams(search).has('tokenSetup')) return <Redirect to={`/setup${search}`} />;
  if (token || exit === 'ending') return <SignedIn key={userId}>{children}</SignedIn>;
  if (exit === 'logout' || pathname === '/') return <Redirect to="/login" />;
  // A session that the server ended has already been explained.
  const reason = exit ? undefined : t('guard.loginRequired');
  return <Redirect to="/login" reason={reason} from={pathname + search} />;
}

function SignedIn({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const { exit } = useSession();
  const account = useQuery(accountQuery);
  const dueDate = useQuery({
    ...dueDateQuery,
    refetchInterval: ({ state }) => state.data?.expired === true && RENEWAL_CHECK,
  });

  if (account.data && dueDate.data) {
    return <AccountContext value={account.data}>{children}</AccountContext>;
  }
  const error = account.error ?? dueDate.error;
  const retry = () => Promise.all([account.refetch(), dueDate.refetch()]);
  return (
    <Center component="main" h="100dvh">
      {error && !exit ? (
        <ErrorState error={error} onRetry={retry} isPage />
      ) : (
        <>
          <Loader size="sm" color="gray" />
          <VisuallyHidden>{t('loading')}</VisuallyHidden>
        </>
      )}
    </Center>
  );
}

export function ScreenGuard({ screen }: { screen: Screen }) {
  const { t } = useTranslation('shell');
  const mayOpen = useMayOpen();
  const isExpired = usePlanExpired();
  const { closedFeatures } = useAccount();
  const closure = screen.feature && closedFeatures[screen.feature];

  if (mayOpen(screen)) {
    if (!closure || closure === 'ERR_NO_PERMISSION') return <screen.Page />;
    return <LockedPage title={t(`screens.${screen.name}`)} closure={closure} />;
  }
  if (isExpired) return <Redirect to="/financeiro" reason={t('guard.planExpired')} />;
  // Someone who was only waiting there for the renewal has done nothing wrong.
  return <Redirect to="/home" reason={screen.whenExpired ? undefined : t('guard.unauthorized')} />;
}
