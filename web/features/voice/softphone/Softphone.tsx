import { Alert, CloseButton, Group, Text } from '@mantine/core';
import { IconChevronDown, IconHeadset } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { notifyUser } from '../../../app/alerts.ts';
import { useHoldReload } from '../../../app/busy.ts';
import { useOffer } from '../../../app/commands.ts';
import { explainError } from '../../../ui/notify.ts';
import { IconButton } from '../../desk/IconButton.tsx';
import { dialer, type PhoneAccess, useDialer } from '../phone-access.ts';
import { CallPanel, CallSummary } from './CallPanel.tsx';
import { Devices } from './Devices.tsx';
import { Dialer } from './Dialer.tsx';
import { Engine, isLive, type PhoneState, type ShownCall } from './engine.ts';
import classes from './Softphone.module.css';
import { playTone } from './tones.ts';

export function Softphone({ phone }: { phone: PhoneAccess }) {
  const { t } = useTranslation(['voice', 'shell', 'common']);
  const [engine] = useState(() => new Engine(phone.pbx !== null));
  const state = useSyncExternalStore(engine.state.subscribe, engine.state.get);
  const { call } = state;
  const { isOpen } = useDialer();
  const [showsDevices, setShowsDevices] = useState(false);
  const [smallFor, setSmallFor] = useState<number>();
  useEffect(() => engine.start(), [engine]);
  useOffer(['phone'], () =>
    call?.status === 'offer' ? void engine.answer() : dialer.set({ isOpen: !isOpen }),
  );
  useRinging(call);
  useStaying(isLive(call));

  if (!call && !isOpen && !state.failure) return null;
  if (call && call.id === smallFor && !isOpen)
    return (
      <section className={classes.root} aria-label={t('shell:phone')} data-small>
        <CallSummary call={call} engine={engine} onExpand={() => setSmallFor(undefined)} />
      </section>
    );

  function putAway() {
    dialer.set({ isOpen: false });
    setSmallFor(call?.id);
    engine.dismiss();
  }
  return (
    <section
      className={classes.root}
      aria-label={t('shell:phone')}
      data-ringing={call?.status === 'offer' || undefined}
    >
      <Group gap={2} wrap="nowrap">
        <Text size="sm" fw={600} truncate className={classes.grow}>
          {call
            ? [t(`kinds.${call.kind}`), call.inbox_name].filter(Boolean).join(' · ')
            : t('shell:phone')}
        </Text>
        <IconButton
          icon={IconHeadset}
          label={t('devices.title')}
          size="md"
          aria-expanded={showsDevices}
          onClick={() => setShowsDevices(!showsDevices)}
        />
        {!call && <CloseButton aria-label={t('common:close')} onClick={putAway} />}
        {call?.status === 'accept' && (
          <IconButton icon={IconChevronDown} label={t('shrink')} size="md" onClick={putAway} />
        )}
      </Group>
      {showsDevices && <Devices onChange={() => engine.useDevices()} />}
      <Failure failure={state.failure} />
      {call && <CallPanel key={call.id} call={call} engine={engine} />}
      <Dialer phone={phone} engine={engine} state={state} isHidden={call !== null} />
    </section>
  );
}

function Failure({ failure }: Pick<PhoneState, 'failure'>) {
  const { t } = useTranslation('voice');
  if (!failure) return null;
  const { description, detail } =
    typeof failure === 'string'
      ? {
          description: t(`troubles.${failure}.description`),
          detail: t(`troubles.${failure}.detail`),
        }
      : explainError(failure);
  return (
    <Alert color="red" p="xs" title={description}>
      {detail}
    </Alert>
  );
}

function useRinging(call: ShownCall | null): void {
  const { t } = useTranslation('voice');
  const { pathname } = useLocation();
  const isRinging = call?.status === 'offer' && !call.isAnswering;
  const isWaiting = call?.status === 'outcoming_calling' && call.id !== 0 && !call.hasEarlyAudio;
  useEffect(
    () => (isRinging || isWaiting ? playTone(isRinging ? 'ring' : 'ringback') : undefined),
    [isRinging, isWaiting],
  );

  const offered = isRinging ? call.id : 0;
  const tell = useEffectEvent(() => {
    const body = call?.contact_name ?? call?.tag ?? t('unknown');
    notifyUser({ key: `call ${offered}`, title: t('states.offer'), body, path: pathname });
  });
  useEffect(() => {
    if (offered) tell();
  }, [offered]);
}

/** A reload or a closed tab ends the call. */
function useStaying(isOnCall: boolean): void {
  useHoldReload(isOnCall);
  useEffect(() => {
    if (!isOnCall) return undefined;
    const ask = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, [isOnCall]);
}
