import {
  Alert,
  Button,
  CloseButton,
  Fieldset,
  FileInput,
  Group,
  Radio,
  SimpleGrid,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconPhoto, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Capabilities } from '../../../../appliance/contract/capabilities.ts';
import { limits } from '../../../../appliance/contract/limits.ts';
import { formatBytes } from '../../../i18n/format.ts';
import { admitFiles } from '../composer/file-limits.ts';
import { LocalPicture } from '../LocalPicture.tsx';
import { Carousel } from '../messages/Carousel.tsx';
import { blankCard, type CardValues, endings, finishCard } from './cards.ts';

const pictureTypes = ['image/jpeg', 'image/png'];

type Changes =
  'getInputProps' | 'setFieldValue' | 'setFieldError' | 'insertListItem' | 'removeListItem';

interface Props {
  /** Any form that has these values among its own. */
  form: Pick<UseFormReturnType<Record<string, unknown>>, Changes> & { values: CardValues };
  can: Capabilities | undefined;
}

export function CarouselFields({ form, can }: Props) {
  const { t } = useTranslation('desk');
  const { cards } = form.values;

  function addCard() {
    form.insertListItem('cards', blankCard());
    form.insertListItem('pictures', null);
  }

  return (
    <>
      {can && !can.carousel && (
        <Alert role="note" color="gray" p="sm">
          {t('carousel.asPictures')}
        </Alert>
      )}
      <Radio.Group label={t('carousel.ending')} {...form.getInputProps('ending')}>
        <Group mt={4}>
          {endings.map((value) => (
            <Radio key={value} value={value} label={t(`carousel.endings.${value}`)} />
          ))}
        </Group>
      </Radio.Group>
      {cards.map(({ key }, position) => (
        <CardFields key={key} form={form} can={can} position={position} />
      ))}
      {cards.length < limits.cards.max && (
        <Button
          variant="default"
          mr="auto"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={addCard}
        >
          {t('carousel.add')}
        </Button>
      )}
    </>
  );
}

interface PreviewProps extends CardValues {
  show?: (file: File) => ReactNode;
}

/** What is still blank shows its field's name, so the shape is plain from the start. */
export function CarouselPreview({ cards, pictures, ending, show }: PreviewProps) {
  const { t } = useTranslation('desk');
  const shown = cards.map((card, position) => {
    const { text, buttons, link } = finishCard(card, ending);
    const file = pictures[position];
    return {
      picture: file && (show?.(file) ?? <LocalPicture file={file} />),
      text: text || t('carousel.card', { number: position + 1 }),
      buttons: buttons.map((label, place) => label || t('composer.button', { number: place + 1 })),
      link: link && { label: link.label || t('carousel.linkLabel'), url: '' },
    };
  });
  return <Carousel cards={shown} />;
}

function CardFields({ form, can, position }: Props & { position: number }) {
  const { t } = useTranslation('desk');
  const { ending, cards, pictures } = form.values;
  const number = position + 1;
  const picturePath = `pictures.${position}`;
  const field = (name: string) => form.getInputProps(`cards.${position}.${name}`);

  function choose(file: File | null) {
    if (!file) return;
    if (!pictureTypes.includes(file.type)) {
      return form.setFieldError(picturePath, t('carousel.wrongType'));
    }
    const others = pictures.toSpliced(position, 1).filter((other) => other !== null);
    const [refused] = admitFiles(others, [file], can).refused;
    if (!refused) return form.setFieldValue(picturePath, file);
    const facts = { name: file.name, limit: formatBytes(refused.limit) };
    form.setFieldError(picturePath, t(`composer.refused.${refused.problem}`, facts));
  }

  function remove() {
    form.removeListItem('cards', position);
    form.removeListItem('pictures', position);
  }

  const label = { maxLength: limits.cards.label, autoComplete: 'off' };
  return (
    <Fieldset legend={t('carousel.card', { number })} pos="relative" p="sm" pt={4} miw={0}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        <FileInput
          label={t('carousel.picture')}
          placeholder={t('carousel.choose')}
          leftSection={<IconPhoto size={16} aria-hidden />}
          leftSectionPointerEvents="none"
          accept={pictureTypes.join()}
          {...form.getInputProps(picturePath)}
          onChange={choose}
        />
        <Textarea
          label={t('carousel.text')}
          autosize
          maxLength={limits.cards.text}
          {...field('text')}
        />
        {ending === 'link' ? (
          <>
            <TextInput label={t('carousel.linkLabel')} {...label} {...field('link.label')} />
            <TextInput
              label={t('carousel.url')}
              type="url"
              placeholder="https://"
              {...field('link.url')}
            />
          </>
        ) : (
          (ending === 'one' ? [0] : [0, 1]).map((place) => (
            <TextInput
              key={place}
              label={t('composer.button', { number: place + 1 })}
              {...label}
              {...field(`buttons.${place}`)}
            />
          ))
        )}
      </SimpleGrid>
      {cards.length > limits.cards.min && (
        <CloseButton
          pos="absolute"
          top={-4}
          right={4}
          aria-label={t('carousel.remove', { number })}
          onClick={remove}
        />
      )}
    </Fieldset>
  );
}
