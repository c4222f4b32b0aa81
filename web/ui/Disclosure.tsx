import { Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import classes from './Disclosure.module.css';

interface Props {
  label: string;
  /** Holds it open, as when one of its fields is refused. */
  isNeeded?: boolean;
  children: ReactNode;
}

/** What few need, folded away. */
export function Disclosure({ label, isNeeded = false, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details open={isOpen || isNeeded} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={classes.summary}>{label}</summary>
      {(isOpen || isNeeded) && <Stack mt="sm">{children}</Stack>}
    </details>
  );
}
