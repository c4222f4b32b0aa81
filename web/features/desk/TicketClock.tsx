import type { Ticket } from '../../../appliance/contract/tickets.ts';
import { Countdown } from '../sla/Countdown.tsx';
import { Waiting } from './Waiting.tsx';

/** A row has room for one clock. A customer who waits now matters more than a resolution that is not yet near. */
export function TicketClock({ ticket: { sla, waitingSince, isBot } }: { ticket: Ticket }) {
  const isDistant = sla?.goal === 'resolution' && sla.state === 'onTime';
  if (sla && !(isDistant && waitingSince)) return <Countdown sla={sla} />;
  return waitingSince && !isBot ? <Waiting since={waitingSince} /> : null;
}
