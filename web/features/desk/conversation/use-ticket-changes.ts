import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import {
  deleteTicket,
  takeOverTicket,
  type Ticket,
  type TicketChange,
  updateTicket,
} from '../../../../appliance/contract/tickets.ts';
import { call } from '../../../api/client.ts';
import { live } from '../../../api/live/live.ts';
import { notifySuccess } from '../../../ui/notify.ts';
import { PHONE } from '../../../ui/theme.ts';
import type { HandedOff } from '../NoTicket.tsx';
import { DESK_PATH, isTicketOpen } from '../paths.ts';
import { useConversation } from './context.ts';

type Outcome = 'resolved' | 'returned' | 'transferred' | 'deleted';

// A transfer's reply describes the ticket even to someone who has just lost sight of it.
export const changeTicket = (request: () => Promise<Ticket>) =>
  live.change(request, (ticket) => [
    Object.values(ticket.can).includes(true)
      ? { type: 'ticket', ticket }
      : { type: 'ticket.removed', ticketId: ticket.id },
  ]);

/** Each change of the open ticket, with what the desk does next. They reject with the refusal. */
export function useTicketChanges() {
  const { t } = useTranslation('desk');
  const { ticket, composer } = useConversation();
  const navigate = useNavigate();
  const params = { id: ticket.id };
  const update = (body: TicketChange) => call(updateTicket, { params, body });

  async function take(request: () => Promise<Ticket>) {
    await changeTicket(request);
    // The composer may not exist until the reply has been rendered.
    setTimeout(() => matchMedia('(pointer: fine)').matches && composer.current?.focus(), 50);
  }

  async function handOff(request: () => Promise<Ticket>, done: Outcome) {
    await changeTicket(request);
    await leave(done);
  }

  async function remove() {
    await live.change(
      () => call(deleteTicket, { params }),
      () => [{ type: 'ticket.removed', ticketId: ticket.id }],
    );
    await leave('deleted');
  }

  async function leave(done: Outcome) {
    // By the time a slow reply comes, the agent may be in another ticket.
    if (!isTicketOpen(ticket.id)) return;
    const state: HandedOff = { outcome: t(`actions.${done}`, { name: ticket.contact.name }) };
    // A phone goes back to the list, and has no pane to say it in.
    if (matchMedia(PHONE).matches) notifySuccess(state.outcome);
    await navigate(DESK_PATH, { state, flushSync: true });
  }

  return {
    accept: () => take(() => update({ status: 'open', reopen: false })),
    reopen: () => take(() => update({ status: 'open' })),
    takeOver: () => take(() => call(takeOverTicket, { params })),
    delete: remove,
    resolve: (how: TicketChange) => handOff(() => update({ ...how, status: 'closed' }), 'resolved'),
    return: () => handOff(() => update({ status: 'pending' }), 'returned'),
    transfer: (request: () => Promise<Ticket>) => handOff(request, 'transferred'),
  };
}
