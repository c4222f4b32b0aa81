import { IconKeyboard, IconMessagePlus, IconPhone } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useMayOpen } from '../../app/access.ts';
import { type CommandName, runCommand, useCommands } from '../../app/commands.ts';
import { Keys } from '../../app/Keys.tsx';
import { type Screen, screens } from '../../app/screens.ts';
import { actionIcons } from '../desk/conversation/actions.ts';
import { startsWords } from '../search/words.ts';
import type { Section } from './entries.ts';

const general = { newTicket: IconMessagePlus, phone: IconPhone, help: IconKeyboard };

/** The commands and screens whose names match what was typed. */
export function useCommandSections(typed: string): Section[] {
  const { t } = useTranslation(['palette', 'shell']);
  const navigate = useNavigate();
  const offered = useCommands();
  const mayOpen = useMayOpen();

  const commands = (icons: Partial<Record<CommandName, Screen['icon']>>) =>
    (Object.keys(icons) as CommandName[]).flatMap((name) => {
      const Picture = icons[name];
      if (!offered[name] || !Picture) return [];
      return {
        key: name,
        picture: <Picture size={18} aria-hidden />,
        label: t(`commands.${name}`),
        aside: <Keys command={name} />,
        run: () => runCommand(name),
      };
    });
  const places = screens.filter(mayOpen).map(({ path, name, icon: Picture }) => ({
    key: path,
    picture: <Picture size={18} aria-hidden />,
    label: t(`shell:screens.${name}`),
    run: () => navigate(path),
  }));

  // The ticket's actions come second, so that a stray Enter resolves nothing.
  return [
    { title: t('sections.general'), entries: commands(general) },
    { title: t('sections.ticket'), entries: commands(actionIcons) },
    { title: t('sections.screens'), entries: places },
  ].map(({ title, entries }) => ({
    title,
    entries: entries.filter(({ label }) => startsWords(label, typed)),
  }));
}
