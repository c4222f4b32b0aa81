import { Button, Menu, Text, Title } from '@mantine/core';
import { type Icon, IconArrowDown, IconArrowUp, IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { blocksPublishing } from '../../../../appliance/contract/flow-problems.ts';
import { useBench } from './context.ts';
import classes from './panel.module.css';
import { Tool } from './Tool.tsx';

export function Problems({ stepId, partId }: { stepId: string | null; partId?: string }) {
  const { t } = useTranslation('flows');
  return useBench()
    .problems.filter((problem) => problem.stepId === stepId && problem.partId === partId)
    .map((problem, index) => (
      <Text
        key={index}
        size="xs"
        c={blocksPublishing(problem) ? 'var(--mantine-color-error)' : 'dimmed'}
      >
        {t(`problems.${problem.code}`)}
      </Text>
    ));
}

export function Section({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: ReactNode;
}) {
  return (
    <div className={classes.section}>
      <div>
        <Title order={2} fz="sm">
          {title}
        </Title>
        {hint && (
          <Text size="xs" c="dimmed">
            {hint}
          </Text>
        )}
      </div>
      {children}
    </div>
  );
}

interface Props<Item> {
  item: Item;
  /** Those that it can change places with, itself included. */
  among: Item[];
  icon?: Icon;
  title: string;
  onSwap: (other: Item) => void;
  onRemove: () => void;
  children: ReactNode;
}

/** One interaction or condition of the selected step. */
export function Part<Item extends { id: string }>({
  item,
  among,
  icon: Picture,
  title,
  onSwap,
  onRemove,
  children,
}: Props<Item>) {
  const { t } = useTranslation('flows');
  const { selected } = useBench();
  const swapWith = (offset: number) => {
    const other = among[among.indexOf(item) + offset];
    return other && (() => onSwap(other));
  };
  return (
    <fieldset className={classes.part} aria-label={title}>
      <div className={classes.partHeader}>
        {Picture && <Picture size={15} aria-hidden />}
        <span>{title}</span>
        {among.length > 1 && (
          <>
            <Tool isSmall icon={IconArrowUp} label={t('fields.up')} onClick={swapWith(-1)} />
            <Tool isSmall icon={IconArrowDown} label={t('fields.down')} onClick={swapWith(1)} />
          </>
        )}
        <Tool isSmall icon={IconX} label={t('fields.remove')} onClick={onRemove} />
      </div>
      {children}
      <Problems stepId={selected.id} partId={item.id} />
    </fieldset>
  );
}

export const AddButton = (props: {
  disabled?: boolean;
  onClick?: () => void;
  children: ReactNode;
}) => (
  <Button
    variant="light"
    size="xs"
    w="fit-content"
    leftSection={<IconPlus size={14} aria-hidden />}
    {...props}
  />
);

export function AddMenu({
  label,
  disabled,
  children,
}: {
  label: string;
  disabled: boolean;
  children: ReactNode;
}) {
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <AddButton disabled={disabled}>{label}</AddButton>
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}
