import {
  Button,
  CloseButton,
  Group,
  NativeSelect,
  Stack,
  Tabs,
  Text,
  TextInput,
} from '@mantine/core';
import { IconBrandWhatsapp, IconPhone } from '@tabler/icons-react';
import { type SyntheticEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LineKind } from '../../../../appliance/contract/phone.ts';
import { dialer, type PhoneAccess, useDialer } from '../phone-access.ts';
import type { Engine, PhoneState } from './engine.ts';
import { Keypad } from './Keypad.tsx';
import { RecentCalls } from './RecentCalls.tsx';
import classes from './Softphone.module.css';

interface Props {
  phone: PhoneAccess;
  engine: Engine;
  state: PhoneState;
  /** During a call. It stays mounted, to keep what was typed and to take a click to call. */
  isHidden: boolean;
}

const ICONS = { sip: IconPhone, whatsapp: IconBrandWhatsapp };

/** Why this kind of call cannot be made now. */
function obstacleTo(
  kind: LineKind,
  { lines, pbx }: PhoneAccess,
  { isLinked, registration }: PhoneState,
) {
  if (!isLinked) return 'connecting';
  if (!(kind === 'sip' && pbx) && !lines.some((line) => line.kind === kind && line.isConnected))
    return 'down';
  return kind === 'sip' && registration !== 'registered' ? registration : null;
}

export function Dialer({ phone, engine, state, isHidden }: Props) {
  const { t } = useTranslation('voice');
  const { isOpen, wanted } = useDialer();
  const input = useRef<HTMLInputElement>(null);
  // Only when the user opens it: coming back after a call must not take the focus from a reply.
  useEffect(() => {
    if (isOpen) input.current?.focus();
  }, [isOpen]);
  const [number, setNumber] = useState('');
  const [lineId, setLineId] = useState('');
  const { kinds, lines } = phone;
  const ready = kinds.filter((kind) => !obstacleTo(kind, phone, state));

  function dial(kind: LineKind | undefined) {
    const { name, ...callee } = wanted ?? { number: number.trim(), name: number };
    if (!kind || (!wanted && !number.trim())) return;
    // After a click to call, there is no dialer to come back to.
    dialer.set({ isOpen: !wanted });
    void engine.dial(kind, callee, name, Number(lineId) || undefined);
  }
  // With one way to call there is nothing to ask.
  const dialAtOnce = useEffectEvent(() => kinds.length === 1 && dial(ready[0]));
  useEffect(() => {
    if (wanted) dialAtOnce();
  }, [wanted]);

  if (isHidden) return null;
  const obstacles = new Set(kinds.flatMap((kind) => obstacleTo(kind, phone, state) ?? []));
  const actions = (
    <>
      {lines.length > new Set(lines.map(({ kind }) => kind)).size && (
        <NativeSelect
          aria-label={t('line')}
          value={lineId}
          data={[
            { value: '', label: t('anyLine') },
            ...lines.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          onChange={(event) => setLineId(event.currentTarget.value)}
        />
      )}
      <Group gap={6} grow>
        {kinds.map((kind) => {
          const Picture = ICONS[kind];
          return (
            <Button
              key={kind}
              color="green"
              px="xs"
              leftSection={<Picture size={18} aria-hidden />}
              disabled={!ready.includes(kind)}
              onClick={() => dial(kind)}
            >
              {kinds.length === 1 || kind === 'sip' ? t('dial') : t('kinds.whatsapp')}
            </Button>
          );
        })}
      </Group>
      {[...obstacles].map((obstacle) => (
        <Text key={obstacle} component="output" size="xs" c="dimmed">
          {t(`obstacles.${obstacle}`)}
        </Text>
      ))}
    </>
  );

  if (wanted)
    return (
      <Stack gap="xs">
        <Group gap="xs" wrap="nowrap">
          <Text size="sm" truncate className={classes.grow}>
            {t('callTo', { name: wanted.name })}
          </Text>
          <CloseButton
            size="md"
            aria-label={t('otherNumber')}
            onClick={() => dialer.set({ isOpen: true })}
          />
        </Group>
        {actions}
      </Stack>
    );

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    dial(ready[0]);
  }
  return (
    <Tabs defaultValue="keys" keepMounted={false}>
      <Tabs.List grow mb="xs">
        <Tabs.Tab value="keys">{t('keypad')}</Tabs.Tab>
        <Tabs.Tab value="recent">{t('recent.title')}</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="keys">
        <Stack component="form" gap="xs" onSubmit={submit}>
          <TextInput
            ref={input}
            type="tel"
            size="md"
            maxLength={40}
            aria-label={t('number')}
            placeholder={t('numberPlaceholder')}
            value={number}
            onChange={(event) => setNumber(event.currentTarget.value)}
          />
          <Keypad onPress={(key) => setNumber(number + key)} />
          {actions}
        </Stack>
      </Tabs.Panel>
      <Tabs.Panel value="recent">
        <RecentCalls />
      </Tabs.Panel>
    </Tabs>
  );
}
