import { Menu } from '@mantine/core';
import { IconGripVertical, IconX } from '@tabler/icons-react';
import { memo, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContactDetails } from '../../../appliance/contract/contacts.ts';
import type { Lane } from '../../../appliance/contract/crm.ts';
import { formatPhone } from '../../i18n/phone.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { QueueBadge } from '../../ui/QueueBadge.tsx';
import { type OpenDialog, WorkItems } from '../contacts/ContactMenu.tsx';
import { useMoney } from '../contacts/money.tsx';
import { move } from './cards.ts';
import classes from './crm.module.css';
import type { Hands } from './use-dragging.ts';
import { useLanes } from './use-lanes.ts';

export const DRAG_HELP_ID = 'crm-drag-help';
const TAGS_SHOWN = 2;

interface Props {
  contact: ContactDetails;
  lane: Lane;
  hands: Hands;
  open: OpenDialog;
  isHeld: boolean;
  /** Its index, while the keyboard is meant to be on it. */
  focusAt: number | undefined;
}

export const Card = memo(function Card({ contact, lane, hands, open, isHeld, focusAt }: Props) {
  const { t } = useTranslation('crm');
  const money = useMoney();
  const handle = useRef<HTMLButtonElement>(null);
  const { name, number, email, dealCents, tags, wallets } = contact;
  useEffect(() => {
    if (focusAt !== undefined) handle.current?.focus();
  }, [focusAt]);

  return (
    <div
      className={classes.card}
      data-held={isHeld || undefined}
      draggable={lane.can.move}
      onDragStart={({ dataTransfer }) => {
        // Some browsers start no drag without data.
        dataTransfer.setData('application/x-card', '');
        dataTransfer.effectAllowed = 'move';
        hands.lift(contact, lane.id, false);
      }}
      onDragEnd={hands.cancel}
    >
      {lane.can.move && (
        <button
          ref={handle}
          type="button"
          className={classes.handle}
          aria-label={t('drag.handle', { name })}
          aria-describedby={DRAG_HELP_ID}
          aria-pressed={isHeld}
          onKeyDown={(event) => hands.press(event, contact, lane.id)}
          onBlur={() => hands.leave(contact)}
        >
          <IconGripVertical size={16} aria-hidden />
        </button>
      )}
      <div className={classes.body}>
        <button type="button" className={classes.name} onClick={() => open('edit', contact)}>
          <bdi>{name}</bdi>
        </button>
        <span className={classes.detail}>
          {[number ? formatPhone(number) : email, wallets[0]?.name].filter(Boolean).join(' · ')}
        </span>
        <span className={classes.foot}>
          {dealCents > 0 && <strong>{money(dealCents)}</strong>}
          {tags.slice(0, TAGS_SHOWN).map((tag) => (
            <QueueBadge key={tag.id} queue={tag} />
          ))}
        </span>
      </div>
      <ActionsMenu name={name}>
        <WorkItems contact={contact} open={open} />
        {lane.can.move && <MoveItems contact={contact} lane={lane} />}
      </ActionsMenu>
    </div>
  );
});

/** For a phone, where the next lane is off the screen. */
function MoveItems({ contact, lane }: Pick<Props, 'contact' | 'lane'>) {
  const { t } = useTranslation('crm');
  const others = useLanes().data?.lanes.filter(({ id, can }) => can.move && id !== lane.id) ?? [];
  return (
    <>
      <Menu.Divider />
      {others.length > 0 && <Menu.Label>{t('card.moveTo')}</Menu.Label>}
      <div className={classes.targets}>
        {others.map((other) => (
          <Menu.Item key={other.id} onClick={() => move(contact, lane.id, other.id)}>
            <QueueBadge queue={other} />
          </Menu.Item>
        ))}
      </div>
      <Menu.Item
        leftSection={<IconX size={16} aria-hidden />}
        onClick={() => move(contact, lane.id, null)}
      >
        {t('card.remove')}
      </Menu.Item>
    </>
  );
}
