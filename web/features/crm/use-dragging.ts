import { type KeyboardEvent, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import type { ContactDetails } from '../../../appliance/contract/contacts.ts';
import type { Lane } from '../../../appliance/contract/crm.ts';
import { cardsIn, move } from './cards.ts';

/** A card in the air. `place` is the index that it would have in the lane `to`. */
export interface Held {
  contact: ContactDetails;
  from: number;
  to: number;
  place: number;
  byKeyboard: boolean;
}

const ARROWS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clamp = (value: number, most: number) => Math.max(0, Math.min(value, most));

/** One way to move a card, for the pointer and the keyboard. `hands` changes only with the board, so cards need not render again. */
export function useDragging(lanes: Lane[], filter: ContactFilter) {
  const { t } = useTranslation('crm');
  const [held, setShown] = useState<Held>();
  const [focusedId, setFocusedId] = useState<number>();
  const [announcement, announce] = useState('');
  const latest = useRef(held);

  const hands = useMemo(() => {
    const hold = (next?: Held) => setShown((latest.current = next));
    const indexOf = (laneId: number, { id }: ContactDetails) =>
      cardsIn(laneId, filter).findIndex((card) => card.id === id);
    const othersIn = (laneId: number, { id }: ContactDetails) =>
      cardsIn(laneId, filter).filter((card) => card.id !== id);
    const describe = ({ contact, to, place }: Held) => ({
      name: contact.name,
      lane: lanes.find(({ id }) => id === to)?.name ?? '',
      place: place + 1,
    });

    function lift(contact: ContactDetails, laneId: number, byKeyboard: boolean) {
      const next = {
        contact,
        from: laneId,
        to: laneId,
        place: indexOf(laneId, contact),
        byKeyboard,
      };
      hold(next);
      if (byKeyboard) announce(t('drag.lifted', describe(next)));
    }

    function hover(to: number, wanted: number) {
      const now = latest.current;
      if (!now) return;
      const place = clamp(wanted, othersIn(to, now.contact).length);
      if (to === now.to && place === now.place) return;
      hold({ ...now, to, place });
      if (now.byKeyboard) announce(t('drag.over', describe({ ...now, to, place })));
    }

    function drop() {
      const now = latest.current;
      if (!now) return;
      const { contact, from, to, place } = now;
      hold();
      announce(t('drag.dropped', describe(now)));
      if (now.byKeyboard) setFocusedId(contact.id);
      if (to !== from || place !== indexOf(from, contact))
        void move(contact, from, to, othersIn(to, contact)[place - 1]);
    }

    function cancel() {
      if (latest.current) announce(t('drag.cancelled'));
      hold();
    }

    /** With nothing held, arrows go from card to card, past lanes that are empty. */
    function walk(contact: ContactDetails, laneId: number, across: number, down: number) {
      const filled = lanes.filter(({ id }) => cardsIn(id, filter).length > 0);
      const lane = filled[filled.findIndex(({ id }) => id === laneId) + across];
      const cards = lane ? cardsIn(lane.id, filter) : [];
      setFocusedId(cards[clamp(indexOf(laneId, contact) + down, cards.length - 1)]?.id);
    }

    function press(event: KeyboardEvent, contact: ContactDetails, laneId: number) {
      const now = latest.current;
      const arrow = ARROWS[event.key];
      if (event.key === 'Escape') return cancel();
      if (!arrow && event.key !== ' ' && event.key !== 'Enter') return;
      event.preventDefault();
      if (!arrow) return now ? drop() : lift(contact, laneId, true);
      const [across, down] = arrow;
      if (!now) return walk(contact, laneId, across, down);
      const lane = lanes[lanes.findIndex(({ id }) => id === now.to) + across];
      if (lane) hover(lane.id, across ? 0 : now.place + down);
    }

    function leave({ id }: ContactDetails) {
      setFocusedId((focused) => (focused === id ? undefined : focused));
      if (latest.current?.byKeyboard) cancel();
    }

    return { lift, hover, drop, cancel, press, leave };
  }, [lanes, filter, t]);

  return { held, focusedId, announcement, hands };
}

export type Hands = ReturnType<typeof useDragging>['hands'];
