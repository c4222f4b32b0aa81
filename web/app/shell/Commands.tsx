import { useTimeout, useWindowEvent } from '@mantine/hooks';
import { type ComponentType, lazy, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { startTicket, stopStarting, useStarting } from '../../features/desk/new-ticket/starting.ts';
import type { CommandDialogsProps } from '../../features/palette/CommandDialogs.tsx';
import { notifyWarning } from '../../ui/notify.ts';
import { runCommand, useOffer } from '../commands.ts';
import { commandOf } from '../shortcuts.ts';

/** The download starts unasked, so its failure waits for someone to ask, and spares the screen. */
function Undownloaded({ open, onClose }: CommandDialogsProps): null {
  const { t } = useTranslation('shell');
  const starting = useStarting();
  useEffect(() => {
    if (!open && !starting) return;
    notifyWarning(t('crash.description'));
    stopStarting();
    onClose();
  });
  return null;
}

const CommandDialogs = lazy<ComponentType<CommandDialogsProps>>(() =>
  import('../../features/palette/CommandDialogs.tsx').then(
    (downloaded) => ({ default: downloaded.CommandDialogs }),
    () => ({ default: Undownloaded }),
  ),
);

/** After the screen's own downloads, in milliseconds. */
const PRELOAD_DELAY = 8000;

/** The shortcuts, and the dialogs that open from any screen. */
export function Commands() {
  const [open, setOpen] = useState<'palette' | 'help' | null>(null);
  const starting = useStarting();
  // Loaded ahead, or what is typed right after the shortcut would land in the composer.
  const [isLoaded, setLoaded] = useState(false);
  useTimeout(() => setLoaded(true), PRELOAD_DELAY, { autoInvoke: true });

  useOffer(['palette', 'help'], setOpen);
  useOffer(['newTicket'], () => startTicket());

  useWindowEvent(
    'keydown',
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) setLoaded(true);
      const command = event.isComposing ? undefined : commandOf(event);
      if (!command) return;
      const isInDialog = document.querySelector('[aria-modal=true]') !== null;
      if (isInDialog && command !== 'palette') return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat && command !== 'next' && command !== 'previous') return;
      if (isInDialog) setOpen(null);
      else runCommand(command);
    },
    { capture: true },
  );

  return (
    <Suspense>
      {(isLoaded || open || starting) && (
        <CommandDialogs open={open} onClose={() => setOpen(null)} />
      )}
    </Suspense>
  );
}
