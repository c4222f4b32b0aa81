import { Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../../ui/FormDialog.tsx';
import { useConversation } from '../conversation/context.ts';
import { CarouselFields, CarouselPreview } from './CardFields.tsx';
import { useCarouselForm } from './use-carousel-form.ts';

export function CarouselDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('desk');
  const { ticket, channel } = useConversation();
  const form = useCarouselForm(ticket.id, onClose);

  return (
    <FormDialog
      form={form}
      size="lg"
      title={t('carousel.action')}
      submitLabel={t('composer.send')}
      onClose={onClose}
    >
      <Textarea
        label={t('carousel.body')}
        autosize
        data-autofocus
        {...form.getInputProps('body')}
      />
      <CarouselFields form={form} can={channel?.capabilities} />
      <figure style={{ margin: 0 }}>
        <Text component="figcaption" size="sm" fw={500} mb={6}>
          {t('carousel.preview')}
        </Text>
        <CarouselPreview {...form.values} />
      </figure>
    </FormDialog>
  );
}
