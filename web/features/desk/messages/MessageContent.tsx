import { useTranslation } from 'react-i18next';
import type { Message } from '../../../../appliance/contract/messages.ts';
import { addressOf } from '../../../api/encode.ts';
import { useConversation } from '../conversation/context.ts';
import { Attachment } from './Attachment.tsx';
import { ContactCard, LocationCard } from './cards.tsx';
import { Carousel } from './Carousel.tsx';
import { kindIcons } from './Excerpt.tsx';
import { MessageText } from './MessageText.tsx';
import classes from './parts.module.css';
import { Choices, Remark } from './parts.tsx';

/** What a message holds: a file or a card if it has one, then its text. */
export function MessageContent({ message }: { message: Message }) {
  const { t } = useTranslation(['desk', 'conversation']);
  const { kind, body, media, location, card, cards, poll, transcript } = message;
  const isLiteral = !useConversation().channel?.capabilities.markup && message.fromMe;

  return (
    <>
      {media && <Attachment message={message} media={media} />}
      {transcript && (
        <p className={classes.transcript} dir="auto" data-block>
          <b>{t('conversation:transcript')}</b> {transcript}
        </p>
      )}
      {location && <LocationCard {...location} />}
      {card && <ContactCard {...card} />}
      {kind === 'poll' && <Remark icon={kindIcons.poll}>{t('messages.kinds.poll')}</Remark>}
      {kind === 'unsupported' && (
        <Remark icon={kindIcons.unsupported}>{t('messages.unsupported')}</Remark>
      )}
      {body && <MessageText text={body} isLiteral={isLiteral} />}
      {cards && (
        <Carousel
          cards={cards.map((one) => ({
            ...one,
            picture: <img src={addressOf(one.imageUrl)} alt="" loading="lazy" />,
          }))}
        />
      )}
      {poll && <Choices label={t('messages.kinds.poll')} choices={poll.options} />}
    </>
  );
}
