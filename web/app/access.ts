import { useQuery } from '@tanstack/react-query';
import { dueDateQuery, useAccount } from '../api/account.ts';
import { type Screen, screens } from './screens.ts';

export const usePlanExpired = () => useQuery(dueDateQuery).data?.expired ?? false;

/** The server enforces the same; this only keeps people from pages that would refuse them. */
export function useMayOpen(): (screen: Screen) => boolean {
  const { permissions, closedFeatures } = useAccount();
  const isExpired = usePlanExpired();
  return ({ permission, feature, whenExpired = false }) => {
    if (isExpired) return whenExpired;
    // A feature that only wants a premium plan or a token stays listed, and its page says so.
    if (feature && closedFeatures[feature] === 'ERR_NO_PERMISSION') return false;
    return !permission || permissions.includes(permission);
  };
}

export const useListedScreens = () =>
  screens.filter(useMayOpen()).filter(({ isUnlisted }) => !isUnlisted);
