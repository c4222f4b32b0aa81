import { Anchor, Badge, Button, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import {
  type Icon,
  IconArrowForwardUp,
  IconChevronUp,
  IconDialpad,
  IconMicrophoneOff,
  IconPhone,
  IconPhoneEnd,
  IconPlayerPause,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PersonAvatar } from '../../../ui/PersonAvatar.tsx';
import { IconButton } from '../../desk/IconButton.tsx';
import { clockOf } from '../../desk/messages/media.ts';
import { type Engine, isLive, type ShownCall } from './engine.ts';
import { formatCalled } from './format.ts';
import { Keypad } from './Keypad.tsx';
import classes from './Softphone.module.css';
import { TransferForm } from './TransferForm.tsx';

interface Props {
  call: ShownCall;
  engine: Engine;
}

export function CallPanel({ call, engine }: Props) {
  const { t } = useTranslation('voice');
  const [tool, setTool] = useState<'keypad' | 'transfer'>();
  const [pressed, setPressed] = useState('');
  const { status, isMuted = false, isHeld = false } = call;
  const toggle = (name: typeof tool) => ({
    isOn: tool === name,
    onClick: () => setTool(tool === name ? undefined : name),
  });
  function press(key: string) {
    engine.press(key);
    setPressed(pressed + key);
  }

  return (
    <Stack gap="sm">
      <Who call={call} size={44} />
      {isLive(call) && (call.ticketId !== null || call.isRecorded) && (
        <Group justify="space-between">
          {call.ticketId !== null && (
            <Anchor component={Link} size="sm" to={`/atendimento/${call.ticketId}`}>
              {t('openTicket')}
            </Anchor>
          )}
          {call.isRecorded && <Badge color="gray">{t('recorded')}</Badge>}
        </Group>
      )}
      {status === 'accept' && (
        <>
          <div className={classes.controls}>
            <Control
              icon={IconMicrophoneOff}
              label={t('mute')}
              isOn={isMuted}
              onClick={() => engine.mute(!isMuted)}
            />
            {call.kind === 'sip' && (
              <>
                <Control
                  icon={IconPlayerPause}
                  label={t('hold')}
                  isOn={isHeld}
                  onClick={() => engine.hold(!isHeld)}
                />
                <Control icon={IconDialpad} label={t('keypad')} {...toggle('keypad')} />
                <Control
                  icon={IconArrowForwardUp}
                  label={t('transfer.action')}
                  {...toggle('transfer')}
                />
              </>
            )}
          </div>
          {tool === 'keypad' && (
            <>
              <Text ta="center" size="lg" mih="1lh" truncate="start" className={classes.clock}>
                {pressed}
              </Text>
              <Keypad onPress={press} />
            </>
          )}
          {tool === 'transfer' && (
            <TransferForm engine={engine} isBusy={call.isTransferring ?? false} />
          )}
        </>
      )}
      {isLive(call) && (
        <Group gap={6} grow>
          <Button
            color="red"
            px="xs"
            leftSection={<IconPhoneEnd size={18} aria-hidden />}
            onClick={() => engine.hangUp()}
          >
            {t(status === 'offer' ? 'reject' : 'hangUp')}
          </Button>
          {status === 'offer' && (
            <Button
              color="green"
              px="xs"
              leftSection={<IconPhone size={18} aria-hidden />}
              loading={call.isAnswering}
              onClick={() => void engine.answer()}
            >
              {t('answer')}
            </Button>
          )}
        </Group>
      )}
    </Stack>
  );
}

/** The call in one line, to leave the screen free. */
export function CallSummary({ call, engine, onExpand }: Props & { onExpand: () => void }) {
  const { t } = useTranslation('voice');
  return (
    <Group gap={2} wrap="nowrap">
      <Who
        call={{ ...call, phone: (call.contact_name ?? call.tag) ? null : call.phone }}
        size={32}
      />
      <IconButton icon={IconChevronUp} label={t('expand')} onClick={onExpand} />
      {isLive(call) && (
        <IconButton
          icon={IconPhoneEnd}
          label={t('hangUp')}
          color="red"
          variant="filled"
          onClick={() => engine.hangUp()}
        />
      )}
    </Group>
  );
}

function Who({ call, size }: { call: ShownCall; size: number }) {
  const { t } = useTranslation('voice');
  const { status, outcome, transferredBy, answeredAt } = call;
  const number = call.phone && formatCalled(call.phone);
  // A contact without a name is saved under their number.
  const name =
    (call.contact_name === `+${call.phone}` ? null : call.contact_name) ??
    call.tag ??
    number ??
    t('unknown');

  function standing(): string {
    if (status === 'offer' && transferredBy) return t('transfer.by', { name: transferredBy });
    if (status === 'accept' && call.isTransferring) return t('transfer.underWay');
    if (status === 'accept' && (call.isHeld || call.isMuted))
      return t(call.isHeld ? 'held' : 'muted');
    if (status === 'accept_elsewhere' && answeredAt) return t('transfer.done');
    const isPlain = status !== 'terminate' && status !== 'reject';
    return isPlain || !outcome ? t(`states.${status}`) : t(`outcomes.${outcome}`);
  }
  return (
    <Group gap="sm" wrap="nowrap" className={classes.grow}>
      <PersonAvatar name={name} picture={call.picture_profile} size={size} />
      <div className={classes.grow}>
        <Text fw={600} lh={1.3} truncate>
          <bdi>{name}</bdi>
        </Text>
        {number && number !== name && (
          <Text size="xs" c="dimmed">
            {number}
          </Text>
        )}
        <Text size="sm" c="dimmed" truncate>
          <span role="alert">{standing()}</span>
          {answeredAt && <Elapsed from={answeredAt} to={call.endedAt} />}
        </Text>
      </div>
    </Group>
  );
}

function Elapsed({ from, to }: { from: number; to: number | undefined }) {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), 500, { autoInvoke: true });
  return (
    <span className={classes.clock}> · {clockOf(Math.max(0, (to ?? now) - from) / 1000)}</span>
  );
}

function Control(props: { icon: Icon; label: string; isOn: boolean; onClick: () => void }) {
  const { icon: Picture, label, isOn, onClick } = props;
  return (
    <UnstyledButton className={classes.control} aria-pressed={isOn} onClick={onClick}>
      <Picture size={20} aria-hidden />
      {label}
    </UnstyledButton>
  );
}
