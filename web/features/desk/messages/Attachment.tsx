import { ActionIcon, Button, Loader } from '@mantine/core';
import { IconDownload, IconPlayerPlayFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type FileKind,
  type Media,
  type Message,
  retryMessage,
} from '../../../../appliance/contract/messages.ts';
import { call } from '../../../api/client.ts';
import { addressOf } from '../../../api/encode.ts';
import { formatBytes } from '../../../i18n/format.ts';
import { notifyError } from '../../../ui/notify.ts';
import classes from './Attachment.module.css';
import { AudioPlayer } from './AudioPlayer.tsx';
import { kindIcons } from './Excerpt.tsx';
import { downloadAddress, kindOf } from './media.ts';
import { Card } from './parts.tsx';
import { useTimelineActions } from './timeline-actions.ts';
import { changeMessage } from './use-messages.ts';

/** The forms of a file to try showing, best first. */
function sourcesOf(kind: FileKind, { url, thumbnailUrl, playableUrl, mimeType }: Media): string[] {
  // A phone loads no sound until it is asked to play, which is too late to find out.
  const needsCopy = playableUrl && !new Audio().canPlayType(mimeType);
  const sources =
    kind === 'image' ? [thumbnailUrl, url] : needsCopy ? [playableUrl, url] : [url, playableUrl];
  return sources.flatMap((source) => (source ? [addressOf(source)] : []));
}

export function Attachment({ message, media }: { message: Message; media: Media }) {
  const { t } = useTranslation('desk');
  const { view } = useTimelineActions();
  const [failed, setFailed] = useState<string[]>([]);
  const kind = kindOf(message, media);
  const name = message.mediaName ?? t(`messages.kinds.${kind}`);
  const card = { icon: kindIcons[kind], title: name };

  if (media.state !== 'ready' || !media.url) {
    const state = media.state === 'ready' ? 'failed' : media.state;
    const actions = {
      downloading: <Loader size="xs" color="gray" aria-hidden />,
      failed: <RetryDownload messageId={message.id} />,
      'too-large': null,
      'no-room': <RetryDownload messageId={message.id} />,
      expired: null,
    };
    return <Card {...card} detail={t(`media.${state}`)} action={actions[state]} />;
  }

  const original = addressOf(media.url);
  const src = sourcesOf(kind, media).find((source) => !failed.includes(source));
  const onError = () => src && setFailed([...failed, src]);
  const frame = {
    className: classes.frame,
    'aria-label': t('media.view', { name }),
    'data-block': true,
    'data-picture': true,
    onClick: () => view(message),
  };
  // A format that this browser cannot show can still be downloaded.
  switch (src ? kind : 'document') {
    case 'image':
      return (
        <button type="button" {...frame}>
          <img src={src} alt="" decoding="async" onError={onError} />
        </button>
      );
    case 'sticker':
      return media.mimeType.startsWith('video/') ? (
        <video
          className={classes.sticker}
          {...{ src, onError }}
          aria-label={name}
          controls
          muted
          loop
          data-block
          data-sticker
        />
      ) : (
        <img className={classes.sticker} {...{ src, onError }} alt={name} data-block data-sticker />
      );
    case 'audio':
    case 'voice':
      return <AudioPlayer {...{ src, onError, name }} download={downloadAddress(original)} />;
    case 'video':
      return (
        <button type="button" {...frame}>
          <video
            {...{ src, onError }}
            poster={media.thumbnailUrl && addressOf(media.thumbnailUrl)}
            preload="metadata"
            muted
          />
          <IconPlayerPlayFilled className={classes.play} size={48} aria-hidden />
        </button>
      );
    case 'document':
      return (
        <Card
          {...card}
          detail={media.size !== null && formatBytes(media.size)}
          action={
            <ActionIcon
              component="a"
              href={downloadAddress(original)}
              download
              variant="default"
              size="lg"
              aria-label={t('media.download', { name })}
            >
              <IconDownload size={18} aria-hidden />
            </ActionIcon>
          }
        />
      );
  }
}

function RetryDownload({ messageId }: { messageId: number }) {
  const { t } = useTranslation();
  const retry = useMutation({
    mutationFn: () => changeMessage(() => call(retryMessage, { params: { messageId } })),
    onError: notifyError,
  });
  return (
    <Button variant="default" size="xs" loading={retry.isPending} onClick={() => retry.mutate()}>
      {t('retry')}
    </Button>
  );
}
