import type { UserConfigs } from '../../../appliance/contract/users.ts';
import { useAccount, useSaveConfigs } from '../../api/account.ts';
import { notifyError } from '../../ui/notify.ts';

export type Filters = Required<UserConfigs['filtrosAtendimento']>;

export const noFilters: Filters = {
  showAll: true,
  queuesIds: [],
  includeNotQueueDefined: true,
  whatsappIds: [],
  tagsIds: [],
  useradmId: null,
  withUnreadMessages: false,
  isNotAssignedUser: false,
  sla: null,
};

/** The user's saved filters. */
export function useFilters(): Filters {
  const { configs, permissions } = useAccount();
  const saved = { ...noFilters, ...configs.filtrosAtendimento };
  // Someone who is no longer a supervisor has no switch to turn it back on with.
  return permissions.includes('tickets.all')
    ? saved
    : {
        ...saved,
        showAll: true,
        useradmId: permissions.includes('panel.view') ? saved.useradmId : null,
      };
}

/** The saved filters as the server takes them. */
export const asScope = (filters: Filters) => ({
  ...filters,
  useradmId: filters.useradmId ?? undefined,
  sla: filters.sla ?? undefined,
});

export function countActive(filters: Filters): number {
  return [
    !filters.showAll,
    filters.queuesIds.length > 0 || !filters.includeNotQueueDefined,
    filters.whatsappIds.length > 0,
    filters.tagsIds.length > 0,
    filters.useradmId !== null,
    filters.withUnreadMessages,
    filters.isNotAssignedUser,
    filters.sla !== null,
  ].filter(Boolean).length;
}

export function useChangeFilters() {
  const filters = useFilters();
  const save = useSaveConfigs();
  return (changes: Partial<Filters>) =>
    save.mutate({ filtrosAtendimento: { ...filters, ...changes } }, { onError: notifyError });
}
