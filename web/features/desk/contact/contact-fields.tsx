import { Select } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { type Contact, setWallet } from '../../../../appliance/contract/contacts.ts';
import type { Ticket } from '../../../../appliance/contract/tickets.ts';
import { call } from '../../../api/client.ts';
import { useColleagues } from '../../../api/directory.ts';
import { live } from '../../../api/live/live.ts';
import { queryClient } from '../../../api/query-client.ts';
import { notifyError } from '../../../ui/notify.ts';
import { ticketQuery } from '../conversation/use-ticket.ts';

/** The desk shows a contact only as part of a ticket, so that is where the reply goes. */
export function changeContact(ticketId: number, request: () => Promise<Contact>) {
  return live.change(request, (contact) => {
    const ticket = queryClient.getQueryData(ticketQuery(ticketId).queryKey);
    return ticket ? [{ type: 'ticket', ticket: { ...ticket, contact } }] : [];
  });
}

export function WalletSelect({ ticket }: { ticket: Ticket }) {
  const { t } = useTranslation(['desk', 'common']);
  const { id, wallets } = ticket.contact;
  const colleagues = useColleagues().data?.users ?? [];
  const change = useMutation({
    mutationFn: (userId: number | null) =>
      changeContact(ticket.id, () => call(setWallet, { params: { id }, body: { userId } })),
    onError: notifyError,
  });
  // The owner may have been deactivated since.
  const names = new Map([...colleagues, ...wallets].map((user) => [user.id, user.name]));

  return (
    <Select<number>
      size="xs"
      flex={1}
      aria-label={t('contact.wallet')}
      placeholder={t('contact.noWallet')}
      data={[...names].map(([value, label]) => ({ value, label }))}
      value={change.isPending ? change.variables : (wallets[0]?.id ?? null)}
      onChange={(userId) => change.mutate(userId)}
      searchable
      clearable
      nothingFoundMessage={t('common:nothingFound')}
    />
  );
}
