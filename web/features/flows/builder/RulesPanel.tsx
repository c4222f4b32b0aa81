import { Select } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  type Ending,
  flowLimits,
  type Handover,
  type Rules,
} from '../../../../appliance/contract/flow-graph.ts';
import { limits } from '../../../../appliance/contract/limits.ts';
import { Distribution } from '../../../../appliance/contract/settings.ts';
import { useBench } from './context.ts';
import { CountField, TextField, WordsField } from './fields.tsx';
import classes from './panel.module.css';
import { Problems, Section } from './Part.tsx';
import { RouteField } from './RouteField.tsx';

export function RulesPanel() {
  const { t } = useTranslation('flows');
  const { graph, edit } = useBench();
  const field = <Name extends keyof Rules>(name: Name) => ({
    label: t(`rules.fields.${name as keyof Rules}`),
    value: graph.rules[name],
    onChange: (value: Rules[Name] | null) =>
      edit((before) => ({ ...before, rules: { ...before.rules, [name]: value } }), name),
  });

  return (
    <div className={classes.scroller}>
      <Section title={t('rules.person')} hint={t('rules.personHint')}>
        <WordsField placeholder={t('fields.wordsPlaceholder')} {...field('personWords')} />
        <Problems stepId={null} partId="personWords" />
        <TextField minRows={1} maxLength={limits.wordingLength} {...field('personMessage')} />
        <RouteField<Handover> isLabelled kinds={['queue', 'user']} {...field('person')} />
        <Problems stepId={null} partId="person" />
        <Problems stepId={null} />
      </Section>
      <Section title={t('rules.retry')} hint={t('rules.retryHint')}>
        <TextField minRows={1} maxLength={limits.wordingLength} {...field('retryMessage')} />
        <CountField min={0} max={flowLimits.retries} {...field('retries')} />
      </Section>
      <Section title={t('rules.silence')}>
        <CountField min={1} max={flowLimits.silenceMinutes} {...field('silenceMinutes')} />
        <TextField minRows={1} maxLength={limits.wordingLength} {...field('silenceMessage')} />
        <RouteField<Ending>
          isLabelled
          kinds={['queue', 'user', 'close']}
          {...field('silenceRoute')}
        />
        <Problems stepId={null} partId="silenceRoute" />
      </Section>
      <Section title={t('rules.queue')} hint={t('rules.queueHint')}>
        <Select<Distribution>
          data={Distribution.options.map((value) => ({
            value,
            label: t(`rules.distributions.${value}`),
          }))}
          allowDeselect={false}
          {...field('distribution')}
        />
      </Section>
    </div>
  );
}
