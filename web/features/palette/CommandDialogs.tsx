import { NewTicketDialog } from '../desk/new-ticket/NewTicketDialog.tsx';
import { stopStarting, useStarting } from '../desk/new-ticket/starting.ts';
import { Palette } from './Palette.tsx';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';

export interface CommandDialogsProps {
  open: 'palette' | 'help' | null;
  onClose: () => void;
}

/** What the shell's commands open, in one download. */
export function CommandDialogs({ open, onClose }: CommandDialogsProps) {
  const starting = useStarting();
  if (starting) return <NewTicketDialog contact={starting.contact} onClose={stopStarting} />;
  if (open === 'palette') return <Palette onClose={onClose} />;
  return open === 'help' && <ShortcutsDialog onClose={onClose} />;
}
