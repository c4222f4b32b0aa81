import {
  ActionIcon,
  Button,
  type FloatingPosition,
  Group,
  Indicator,
  Popover,
  Text,
  VisuallyHidden,
} from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { notifyError } from '../../ui/notify.ts';
import { briefMoment } from '../desk/days.ts';
import { ticketPath } from '../desk/paths.ts';
import classes from './Bell.module.css';

interface Props {
  icon: Icon;
  title: string;
  unread: number;
  /** The button's name while something is unread. */
  unreadLabel: string;
  readAllLabel: string;
  position: FloatingPosition;
  onOpen?: () => void;
  onReadAll: () => Promise<void>;
  children: (close: () => void) => ReactNode;
}

/** A button of the shell that counts what is unread, and opens its list. */
export function Bell(props: Props) {
  const { icon: Icon, title, unread, unreadLabel, position, onOpen, onReadAll, children } = props;
  const [isOpen, setOpen] = useState(false);

  return (
    <Popover
      opened={isOpen}
      onChange={setOpen}
      onOpen={onOpen}
      position={position}
      trapFocus
      returnFocus
    >
      <Indicator
        label={<span aria-hidden>{unread}</span>}
        disabled={unread === 0}
        size={16}
        offset={7}
        color="red"
        inline
      >
        <Popover.Target>
          <ActionIcon
            variant="subtle"
            color="gray"
            size={40}
            aria-label={unread > 0 ? unreadLabel : title}
            onClick={() => setOpen(!isOpen)}
          >
            <Icon size={20} aria-hidden />
          </ActionIcon>
        </Popover.Target>
      </Indicator>
      <Popover.Dropdown p={6} className={classes.dropdown}>
        <Group justify="space-between" px={8} h={32}>
          <Text size="sm" fw={600} tabIndex={-1} data-autofocus style={{ outline: 0 }}>
            {title}
          </Text>
          {unread > 0 && (
            <Button
              variant="subtle"
              size="compact-xs"
              h={26}
              onClick={() => onReadAll().catch(notifyError)}
            >
              {props.readAllLabel}
            </Button>
          )}
        </Group>
        {children(() => setOpen(false))}
      </Popover.Dropdown>
    </Popover>
  );
}

export const BellList = ({ children }: { children: ReactNode }) => (
  <ul className={classes.list}>{children}</ul>
);

interface LineProps {
  ticketId: number;
  heading: string;
  at: string;
  isRead: boolean;
  onOpen: () => void;
  children: ReactNode;
}

export function BellLine({ ticketId, heading, at, isRead, onOpen, children }: LineProps) {
  const { t } = useTranslation('notes');
  return (
    <li>
      <Link to={ticketPath(ticketId)} data-unread={!isRead || undefined} onClick={onOpen}>
        {!isRead && <VisuallyHidden>{t('mentions.isUnread')}</VisuallyHidden>}
        <Group component="span" gap="xs" wrap="nowrap" justify="space-between" fz="xs" c="dimmed">
          <Text span inherit truncate>
            {heading}
          </Text>
          <time dateTime={at}>{briefMoment(at)}</time>
        </Group>
        <Text span size="sm" lineClamp={2}>
          {children}
        </Text>
      </Link>
    </li>
  );
}
