import { ActionIcon, Tooltip } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';

interface Props {
  icon: Icon;
  label: string;
  /** Without it, the button is disabled. */
  onClick: (() => unknown) | undefined;
  isSmall?: boolean;
}

export const Tool = ({ icon: Picture, label, onClick, isSmall }: Props) => (
  <Tooltip label={label}>
    <ActionIcon
      variant="subtle"
      color="gray"
      size={isSmall ? 26 : 'lg'}
      bg={onClick ? undefined : 'transparent'}
      aria-label={label}
      disabled={!onClick}
      onClick={onClick}
    >
      <Picture size={isSmall ? 15 : 18} aria-hidden />
    </ActionIcon>
  </Tooltip>
);
