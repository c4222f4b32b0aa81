import { ActionIcon, Button, Code, Group, Loader, Switch, TextInput } from '@mantine/core';
import {
  IconClockPause,
  IconMessageChatbot,
  IconPaperclip,
  IconPlayerPlay,
  IconRefresh,
  IconSend2,
} from '@tabler/icons-react';
import { type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '../../../../appliance/contract/limits.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { FailureAlert } from '../../../ui/FailureAlert.tsx';
import { useBench } from './context.ts';
import classes from './Simulator.module.css';
import { Tool } from './Tool.tsx';
import type { Entry, Simulation } from './use-simulation.ts';
import { fieldText, nameIn, routeText } from './wording.ts';

/** Without `onAnswer`, its buttons are from an earlier turn. */
function Line({ entry, onAnswer }: { entry: Entry; onAnswer?: (text: string) => void }) {
  const { t } = useTranslation('flows');
  const { graph, known } = useBench();
  switch (entry.type) {
    case 'customer':
      return (
        <p className={classes.bubble} data-customer>
          {entry.body}
        </p>
      );
    case 'say':
      return (
        <>
          <p className={classes.bubble}>
            {entry.fileId && (
              <span className={classes.file}>
                <IconPaperclip size={14} aria-hidden /> {nameIn(known.files, entry.fileId)}
              </span>
            )}
            {entry.body}
          </p>
          {entry.buttons && (
            <Group gap={6}>
              {entry.buttons.map((label, index) => (
                <Button
                  key={index}
                  variant="outline"
                  size="xs"
                  radius="xl"
                  disabled={!onAnswer}
                  onClick={() => onAnswer?.(label)}
                >
                  {label}
                </Button>
              ))}
            </Group>
          )}
        </>
      );
    case 'delay':
      return <p className={classes.note}>{t('step.waits', { seconds: entry.seconds })}</p>;
    case 'silence':
      return (
        <p className={classes.note}>
          {t('simulator.silence', { minutes: graph.rules.silenceMinutes })}
        </p>
      );
    case 'response':
      return (
        <div className={classes.note}>
          {entry.status
            ? t('simulator.response', { status: entry.status })
            : t('simulator.noResponse')}
          {entry.detail && <code>{entry.detail}</code>}
        </div>
      );
    case 'contact':
      return (
        <p className={classes.note}>
          {t('interactions.contact')}: {fieldText(entry)}
        </p>
      );
    case 'exit':
      return (
        <p className={classes.exit}>
          {entry.cause !== 'route' && <span>{t(`simulator.causes.${entry.cause}`)}</span>}
          <b>
            {entry.route.to === 'close'
              ? t('simulator.closed')
              : t('simulator.handed', { name: routeText(entry.route, graph, known) })}
          </b>
        </p>
      );
    default:
      return (
        <p className={classes.note}>
          {t(`interactions.${entry.type}`)}: {nameIn(known[entry.type], entry.recordId)}
        </p>
      );
  }
}

export function Simulator({ simulation }: { simulation: Simulation }) {
  const { t } = useTranslation('flows');
  const { entries, trail, state, variables, isWorking, failure, start, answer } = simulation;
  const [text, setText] = useState('');
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const mayAnswer = state?.awaits === 'answer' && !isWorking;
  const isIdle = trail.length === 0 && !isWorking;
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [entries, isWorking]);

  // What was pressed is about to be disabled or gone, and would take the keyboard's place with it.
  function act(action: () => Promise<void>) {
    if (matchMedia('(pointer: fine)').matches) field.current?.focus();
    void action();
  }

  function send(event: SyntheticEvent) {
    event.preventDefault();
    if (isWorking || !text.trim()) return;
    setText('');
    void (state ? answer(text.trim()) : start(text.trim()));
  }

  return (
    <>
      <div className={classes.bar}>
        <Switch
          size="xs"
          flex={1}
          label={t('simulator.open')}
          checked={simulation.isOpen}
          onChange={(event) => simulation.setOpen(event.currentTarget.checked)}
        />
        <Tool
          icon={IconClockPause}
          label={t('simulator.staySilent')}
          onClick={mayAnswer ? () => act(simulation.staySilent) : undefined}
        />
        <Tool
          icon={IconRefresh}
          label={t('simulator.restart')}
          onClick={isIdle ? undefined : () => act(start)}
        />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <div
        ref={log}
        className={classes.log}
        role="log"
        tabIndex={0}
        aria-label={t('simulator.log')}
      >
        {isIdle && (
          <EmptyState
            icon={IconMessageChatbot}
            title={t('simulator.emptyTitle')}
            description={t('simulator.emptyText')}
            action={
              <Button
                leftSection={<IconPlayerPlay size={16} aria-hidden />}
                onClick={() => act(start)}
              >
                {t('simulator.start')}
              </Button>
            }
          />
        )}
        {entries.map((entry, index) => (
          <Line
            key={index}
            entry={entry}
            onAnswer={
              mayAnswer && index === entries.length - 1
                ? (label) => act(() => answer(label))
                : undefined
            }
          />
        ))}
        {isWorking && <Loader type="dots" size="sm" color="gray" />}
        <FailureAlert error={failure} />
      </div>
      {variables.length > 0 && (
        <div className={classes.variables}>
          {variables.map(([name, value]) => (
            <Code key={name} title={value}>
              {name} = {value}
            </Code>
          ))}
        </div>
      )}
      <form className={classes.bar} onSubmit={send}>
        <TextInput
          ref={field}
          flex={1}
          aria-label={t('simulator.field')}
          placeholder={t(state || isIdle || isWorking ? 'simulator.field' : 'simulator.again')}
          autoComplete="off"
          maxLength={limits.visitorMessageLength}
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
        />
        <ActionIcon type="submit" size={36} aria-label={t('simulator.send')}>
          <IconSend2 size={18} aria-hidden />
        </ActionIcon>
      </form>
    </>
  );
}
