import { IconPhone } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Ticket } from '../../../appliance/contract/tickets.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { IconButton } from '../desk/IconButton.tsx';
import { dialer, requestCall, useDialer, useMayCall, usePhone } from './phone-access.ts';

const Softphone = onDemand(async () => (await import('./softphone/Softphone.tsx')).Softphone);

/** In the shell, so that a call outlives any screen. */
export function PhoneSlot() {
  const phone = usePhone();
  return phone && <Softphone key={phone.pbx} phone={phone} />;
}

export function PhoneButton({ size }: { size: number }) {
  const { t } = useTranslation('shell');
  const { isOpen } = useDialer();
  if (!usePhone()) return null;
  return (
    <IconButton
      icon={IconPhone}
      label={t('phone')}
      command="phone"
      size={size}
      style={{ alignSelf: 'center' }}
      aria-expanded={isOpen}
      onClick={() => dialer.set({ isOpen: !isOpen })}
    />
  );
}

export function CallButton({ ticket: { id, contact } }: { ticket: Ticket }) {
  const { t } = useTranslation('shell');
  if (!useMayCall(contact)) return null;
  return (
    <IconButton
      icon={IconPhone}
      label={t('call')}
      onClick={() => requestCall({ ticketId: id, name: contact.name })}
    />
  );
}
