import { queryOptions, useMutation } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { type Account, getAccount } from '../../appliance/contract/auth.ts';
import type { FeatureName } from '../../appliance/contract/features.ts';
import type { Permission } from '../../appliance/contract/permissions.ts';
import { getDueDate } from '../../appliance/contract/tenants.ts';
import { updateUserConfigs, type UserConfigs } from '../../appliance/contract/users.ts';
import { call } from './client.ts';
import { live } from './live/live.ts';
import { queryClient } from './query-client.ts';

export const accountQuery = queryOptions({
  queryKey: ['account'],
  queryFn: ({ signal }) => call(getAccount, { signal }),
});

// A pause or a new picture may come from another window, or from an admin.
live.subscribe((events) => {
  for (const event of events) {
    if (event.type === 'staff' && event.list === 'users') live.refetchSoon(accountQuery.queryKey);
    if (event.type !== 'presence') continue;
    queryClient.setQueryData(accountQuery.queryKey, (account) =>
      account?.userId === event.userId ? { ...account, isPaused: event.isPaused } : undefined,
    );
  }
});

export const dueDateQuery = queryOptions({
  queryKey: ['due-date'],
  queryFn: ({ signal }) => call(getDueDate, { signal }),
});

export const AccountContext = createContext<Account | null>(null);

/** The signed-in user. Only for screens behind the route guard. */
export function useAccount(): Account {
  const account = use(AccountContext);
  if (!account) throw new Error('useAccount needs the route guard above it');
  return account;
}

export const useCan = (permission: Permission) => useAccount().permissions.includes(permission);

export const useHasFeature = (feature: FeatureName) => !useAccount().closedFeatures[feature];

/** Saves the user's theme or ticket filters. `useAccount` shows the change at once. */
export function useSaveConfigs() {
  const { userId } = useAccount();
  return useMutation({
    // One at a time, so that the last choice is the one that the server keeps.
    scope: { id: 'configs' },
    mutationFn: (body: Partial<UserConfigs>) =>
      call(updateUserConfigs, { params: { id: userId }, body }),
    onMutate: (changes) => {
      queryClient.setQueryData(
        accountQuery.queryKey,
        (account) => account && { ...account, configs: { ...account.configs, ...changes } },
      );
    },
  });
}
