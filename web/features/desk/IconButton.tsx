import { ActionIcon, type ActionIconProps, Tooltip } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import type { CommandName } from '../../app/commands.ts';
import { keysOf } from '../../app/shortcuts.ts';

type Props = ActionIconProps &
  Omit<ComponentProps<'button'>, keyof ActionIconProps> & {
    icon: Icon;
    label: string;
    /** Its shortcut is added to the tooltip. */
    command?: CommandName;
  };

/** A button without text. Its label is its tooltip and its name for screen readers. */
export function IconButton({ icon: Picture, label, command, ...button }: Props) {
  const keys = command && keysOf(command).join('+');
  return (
    // It would cover the menu that the button has opened.
    <Tooltip
      label={keys ? `${label} · ${keys}` : label}
      disabled={button['aria-expanded'] === true}
    >
      <ActionIcon variant="subtle" color="gray" size="lg" aria-label={label} {...button}>
        <Picture size={18} aria-hidden />
      </ActionIcon>
    </Tooltip>
  );
}
