import { Box, ColorSwatch, Text } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type DragEvent, memo, useCallback, useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import type { Lane, LaneTotal } from '../../../appliance/contract/crm.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import type { OpenDialog } from '../contacts/ContactMenu.tsx';
import { useMoney } from '../contacts/money.tsx';
import { keepRendered } from '../desk/keep-rendered.ts';
import { NextPageStatus } from '../desk/NextPageStatus.tsx';
import { Card } from './Card.tsx';
import { useCards } from './cards.ts';
import classes from './crm.module.css';
import { LaneActions } from './LaneActions.tsx';
import type { Hands, Held } from './use-dragging.ts';

/** Every card is as tall as the next, so a pointer's place in the lane is one division. */
const ROW_REMS = 5.5;
const CARDS_AHEAD = 40;

interface Props {
  lane: Lane;
  place: number;
  isLast: boolean;
  total: LaneTotal | undefined;
  filter: ContactFilter;
  held: Held | undefined;
  focusedId: number | undefined;
  hands: Hands;
  open: OpenDialog;
}

export const LaneColumn = memo(function LaneColumn(props: Props) {
  const { lane, place, isLast, total, held } = props;
  const { t } = useTranslation('crm');
  const money = useMoney();
  const titleId = useId();
  const root = useRef<HTMLElement>(null);
  const isTarget = held?.to === lane.id;
  const isKeyedTo = isTarget && held.byKeyboard;
  useEffect(() => {
    if (isKeyedTo) root.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isKeyedTo]);

  return (
    <section
      ref={root}
      className={classes.lane}
      aria-labelledby={titleId}
      data-target={isTarget || undefined}
    >
      <div className={classes.heading}>
        <ColorSwatch color={lane.color} size={12} flex="none" />
        <Box flex={1} miw={0}>
          <Text component="h2" id={titleId} fz="sm" fw={600} truncate>
            {lane.name}
          </Text>
          <Text fz="xs" c="dimmed" truncate>
            {t('lane.count', { count: total?.count ?? 0 })} · {money(total?.dealCents ?? 0)}
          </Text>
        </Box>
        <LaneActions lane={lane} place={place} isLast={isLast} />
      </div>
      <Cards {...props} />
    </section>
  );
});

function Cards({ lane, total, filter, held, focusedId, hands, open }: Props) {
  const { t } = useTranslation('crm');
  const { query, next } = useCards(lane.id, filter);
  const cards = query.data?.items ?? [];
  const scroller = useRef<HTMLDivElement>(null);
  const [height] = useState(
    () => ROW_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize),
  );
  const indexOf = (id: number | undefined) => (id ? cards.findIndex((card) => card.id === id) : -1);
  const [heldAt, focusedAt] = [indexOf(held?.contact.id), indexOf(focusedId)];

  // The held card stays where it is, since removing it would end the drag, and a gap shows where it would go.
  const isAway = held?.to === lane.id && held.place !== heldAt;
  const gap = isAway ? held.place + Number(heldAt >= 0 && held.place > heldAt) : undefined;
  const virtual = useVirtualizer({
    count: cards.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    overscan: 3,
    rangeExtractor: useCallback(keepRendered(heldAt, focusedAt), [heldAt, focusedAt]),
  });
  const keyedTo = held?.byKeyboard && held.to === lane.id ? (gap ?? heldAt) : undefined;
  useEffect(() => {
    const element = scroller.current;
    if (keyedTo === undefined || !element) return;
    const lowest = (keyedTo + 1) * height - element.clientHeight;
    element.scrollTop = Math.min(keyedTo * height, Math.max(element.scrollTop, lowest));
  }, [keyedTo, height]);

  function hover(event: DragEvent<HTMLElement>) {
    if (!held) return;
    event.preventDefault();
    const { currentTarget: element, clientY } = event;
    hands.hover(
      lane.id,
      Math.floor((clientY - element.getBoundingClientRect().top + element.scrollTop) / height),
    );
  }

  function drop(event: DragEvent<HTMLElement>) {
    hover(event);
    hands.drop();
  }

  const at = (row: number) => ({ height, transform: `translateY(${row * height}px)` });
  return (
    <div
      ref={scroller}
      className={classes.cards}
      onDragEnter={hover}
      onDragOver={hover}
      onDrop={drop}
    >
      <Loaded query={query} skeleton={[80, 80]}>
        {() => (
          <ul style={{ height: (cards.length + Number(isAway)) * height }}>
            {virtual.getVirtualItems().map(({ index }) => {
              const contact = cards[index];
              return (
                contact && (
                  <li
                    key={contact.id}
                    aria-posinset={index + 1}
                    aria-setsize={total?.count}
                    style={at(index + Number(index >= (gap ?? Infinity)))}
                  >
                    <Card
                      contact={contact}
                      lane={lane}
                      hands={hands}
                      open={open}
                      isHeld={index === heldAt}
                      focusAt={index === focusedAt ? index : undefined}
                    />
                  </li>
                )
              );
            })}
            {gap !== undefined && (
              <li style={at(gap)} aria-hidden>
                <div className={classes.gap}>{held?.contact.name}</div>
              </li>
            )}
          </ul>
        )}
      </Loaded>
      {query.data && cards.length === 0 && !isAway && (
        <Text size="xs" c="dimmed" ta="center" p="md">
          {t(lane.can.move && Object.keys(filter).length === 0 ? 'lane.empty' : 'lane.nothing')}
        </Text>
      )}
      <NextPageStatus
        next={next}
        wanted={(virtual.range?.endIndex ?? 0) + CARDS_AHEAD > cards.length}
      />
    </div>
  );
}
