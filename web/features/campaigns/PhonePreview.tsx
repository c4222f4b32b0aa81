import { SegmentedControl, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccount } from '../../api/account.ts';
import { formatDate, formatTime } from '../../i18n/format.ts';
import { PersonAvatar } from '../../ui/PersonAvatar.tsx';
import { CarouselPreview } from '../desk/carousel/CardFields.tsx';
import { Bubble } from '../desk/messages/Bubble.tsx';
import { kindIcons } from '../desk/messages/Excerpt.tsx';
import { MessageText } from '../desk/messages/MessageText.tsx';
import { Card, Choices } from '../desk/messages/parts.tsx';
import { TemplateText } from '../desk/templates/TemplatePreview.tsx';
import { pictureOf } from './attachments.tsx';
import { type CampaignValues, filesOf } from './campaign-values.ts';
import { useSendingChannels } from './parts.tsx';
import classes from './PhonePreview.module.css';

function Attached({ file }: { file: File }) {
  if (!/^image\/(jpeg|png|webp|gif)$/.test(file.type))
    return <Card icon={kindIcons.document} title={file.name} />;
  return (
    <div className={classes.picture} data-block>
      {pictureOf(file)}
    </div>
  );
}

/** A campaign as it arrives, for an example contact. A field that only a real one has shows its name. */
export function PhonePreview({ values }: { values: CampaignValues }) {
  const { t } = useTranslation(['campaigns', 'desk']);
  const { tenantName } = useAccount();
  const [now] = useState(Date.now);
  const [chosen, setChosen] = useState(0);
  const { type, messages, template } = values;
  const can = useSendingChannels()?.find(({ id }) => id === values.whatsappId)?.capabilities;
  const name = t('preview.name');
  const examples = new Map([
    ['name', name],
    ['firstname', name.split(' ')[0]],
    ['greeting', t('preview.greeting')],
    ['date', formatDate(now)],
    ['hour', formatTime(now)],
  ]);
  const fill = (text: string) =>
    text.replace(
      /\{\{([^{}\n]+)\}\}/g,
      (_, key: string) => examples.get(key.trim().toLowerCase()) ?? `[${key.trim()}]`,
    );

  const variant = Math.min(chosen, messages.length - 1);
  const labels = values.buttons.map(
    (label, place) => label || t('desk:composer.button', { number: place + 1 }),
  );
  const menu =
    type === 'buttons' && can?.buttons === false
      ? labels.map((label, place) => `${place + 1}. ${label}`)
      : [];
  const body = [fill(messages[variant] ?? '').trim(), menu.join('\n')].filter(Boolean).join('\n\n');
  const files = type === 'carousel' ? [] : filesOf(values).filter((file) => file !== null);
  const attached = files.map((file, place) => <Attached key={place} file={file} />);
  const text = body && <MessageText text={body} isLiteral={can && !can.markup} />;
  const blank = (
    <Text size="sm" c="var(--bubble-muted)">
      {t('preview.blank')}
    </Text>
  );

  function bubbles(): ReactNode[] {
    const [first, ...others] = attached;
    if (type === 'template') {
      const texts = template?.values.map((value) => fill(value.text)) ?? [];
      return [
        template ? (
          <>
            {first}
            <TemplateText template={template.content} values={texts} />
          </>
        ) : (
          blank
        ),
      ];
    }
    if (type === 'carousel') {
      const cards = values.cards.map((card) => ({ ...card, text: fill(card.text) }));
      return [
        <>
          {text || blank}
          <CarouselPreview {...values} cards={cards} show={pictureOf} />
        </>,
      ];
    }
    if (type === 'buttons' && menu.length === 0)
      return [
        ...attached,
        <>
          {text || blank}
          <Choices label={t('desk:messages.buttons')} choices={labels} />
        </>,
      ];
    return [
      <>
        {first}
        {text || (!first && blank)}
      </>,
      ...others,
    ];
  }

  return (
    <figure className={classes.root}>
      <div className={classes.phone}>
        <div className={classes.bar}>
          <PersonAvatar name={tenantName} size={28} />
          <Text span inherit truncate>
            {tenantName}
          </Text>
        </div>
        <div className={classes.chat} role="group" aria-label={t('preview.title')} tabIndex={0}>
          {bubbles().map((content, place) => (
            <Bubble key={place} fromMe={false} startsRun={place === 0} time={now} status="received">
              {content}
            </Bubble>
          ))}
        </div>
      </div>
      {type !== 'template' && messages.length > 1 && (
        <SegmentedControl<number>
          size="xs"
          aria-label={t('preview.variant')}
          data={messages.map((_, value) => ({ value, label: t('variant', { number: value + 1 }) }))}
          value={variant}
          onChange={setChosen}
        />
      )}
      <figcaption>{t('preview.title')}</figcaption>
    </figure>
  );
}
