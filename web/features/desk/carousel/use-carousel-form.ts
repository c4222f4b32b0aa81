import { useState } from 'react';
import { z } from 'zod';
import { limits } from '../../../../appliance/contract/limits.ts';
import { Draft } from '../../../../appliance/contract/messages.ts';
import { randomToken } from '../../../api/random-token.ts';
import { useApiForm } from '../../../ui/use-api-form.ts';
import { sendReply } from '../messages/use-messages.ts';
import { blankCarousel, finishCard } from './cards.ts';

const Fields = z.object({
  body: z.string().trim().min(1).max(limits.messageLength),
  pictures: z.array(z.file().nullable().pipe(z.file())),
  cards: Draft.shape.cards,
});

export function useCarouselForm(ticketId: number, onSent: () => void) {
  const [clientId] = useState(randomToken);
  const [initialValues] = useState(() => ({ body: '', ...blankCarousel() }));
  return useApiForm({
    schema: Fields,
    initialValues,
    toBody: ({ body, ending, pictures, cards }) => ({
      body,
      pictures,
      cards: cards.map((card) => finishCard(card, ending)),
    }),
    submit: ({ pictures, ...draft }) =>
      sendReply({ params: { ticketId }, body: { ...draft, clientId }, files: pictures }).then(
        onSent,
      ),
  });
}
