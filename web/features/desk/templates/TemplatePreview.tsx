import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fillTemplate, type TemplateContent } from '../../../../appliance/contract/templates.ts';
import { Bubble } from '../messages/Bubble.tsx';
import { kindIcons } from '../messages/Excerpt.tsx';
import { MessageText } from '../messages/MessageText.tsx';
import { Card, Choices } from '../messages/parts.tsx';
import classes from './TemplatePreview.module.css';

interface Props {
  template: TemplateContent;
  values: string[];
  file: File | null;
}

/** The message as it will arrive on the customer's phone. */
export function TemplatePreview({ template, values, file }: Props) {
  const { t } = useTranslation('templates');
  const [now] = useState(Date.now);
  const { headerFile } = template;
  return (
    <figure className={classes.root}>
      <figcaption>{t('preview')}</figcaption>
      <Bubble fromMe={false} startsRun time={now} status="received">
        {headerFile && (
          <Card icon={kindIcons[headerFile]} title={file?.name ?? t(`files.${headerFile}`)} />
        )}
        <TemplateText template={template} values={values} />
      </Bubble>
    </figure>
  );
}

/** Its words and buttons, for inside a bubble. */
export function TemplateText({ template, values }: Omit<Props, 'file'>) {
  const { t } = useTranslation('desk');
  const { buttons } = template;
  const parts = (['header', 'body', 'footer'] as const).filter((part) => template[part]);
  const textOf = (part: (typeof parts)[number]) =>
    fillTemplate({ ...template, header: '', body: '', footer: '', [part]: template[part] }, values);

  return (
    <>
      {parts.map((part) => (
        <div key={part} className={classes.part} data-part={part} data-block>
          <MessageText text={textOf(part)} />
        </div>
      ))}
      {buttons.length > 0 && <Choices label={t('messages.buttons')} choices={buttons} />}
    </>
  );
}
