import { CloseButton, Group, Input, Text, Textarea } from '@mantine/core';
import {
  IconMessage2Check,
  IconMicrophone,
  IconNotes,
  IconPaperclip,
  IconSend2,
  IconSignature,
} from '@tabler/icons-react';
import { type ClipboardEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '../../../../appliance/contract/limits.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { onDemand } from '../../../ui/on-demand.tsx';
import { typeInto } from '../../quick-messages/type-into.ts';
import { useConversation } from '../conversation/context.ts';
import { IconButton } from '../IconButton.tsx';
import { Quotation } from '../messages/parts.tsx';
import { Assistant } from './Assistant.tsx';
import { ButtonFields } from './ButtonFields.tsx';
import classes from './Composer.module.css';
import { type Draft, prepare } from './drafts.ts';
import { EmojiPicker } from './EmojiPicker.tsx';
import { formatAskedBy, toggleMarker } from './formats.ts';
import { isNoteKey, isSendKey, isTouchScreen } from './keys.ts';
import { MoreMenu } from './MoreMenu.tsx';
import { StagedFiles } from './StagedFiles.tsx';
import { useDraft, useUnsent } from './unsent.ts';
import { useAttach } from './use-attach.ts';
import { useQuickSuggestions } from './use-quick-suggestions.tsx';
import { useSign } from './use-sign.ts';
import { useVoice } from './use-voice.ts';

const VoiceBar = onDemand(async () => (await import('./VoiceBar.tsx')).VoiceBar);

interface Props {
  /** There if the channel has templates. */
  onTemplate: (() => void) | undefined;
  onCarousel: () => void;
  onSchedule: () => void;
  onNote: () => void;
}

export function Composer({ onTemplate, onCarousel, onSchedule, onNote }: Props) {
  const { t } = useTranslation(['desk', 'templates', 'conversation', 'notes']);
  const conversation = useConversation();
  const { ticket, channel, composer } = conversation;
  const { drafts, outbox } = useUnsent();
  const draft = useDraft(ticket.id);
  const attach = useAttach(conversation);
  const picker = useRef<HTMLInputElement>(null);
  const suggestions = useQuickSuggestions();
  const sign = useSign();
  const voice = useVoice();
  const [problem, setProblem] = useState<'tooLong' | 'buttons' | null>(null);

  // Ready to type on opening a ticket, unless the agent is busy in another field.
  useEffect(() => {
    const input = composer.current;
    if (!input || isTouchScreen() || !document.activeElement?.matches('body, main, a')) return;
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  }, [composer]);

  function change(changes: Partial<Draft>) {
    setProblem(null);
    drafts.change(ticket.id, changes);
  }

  function send() {
    const reply = prepare(drafts.of(ticket.id));
    if (reply === 'empty') return;
    if (typeof reply === 'string') return setProblem(reply);
    const { body, quoted, buttons, quickFile, files } = reply;
    outbox.send({ ticketId: ticket.id, body, quoted, buttons, quickFile, sign: sign.isOn }, files);
    suggestions.reset();
    drafts.clear(ticket.id);
    composer.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    if (suggestions.takesKey(event)) return;
    const format = channel?.capabilities.markup && formatAskedBy(event);
    if (format) toggleMarker(event.currentTarget, format.marker);
    else if (isSendKey(event)) send();
    else if (isNoteKey(event)) onNote();
    else if (event.key === 'Escape' && draft.quoted) change({ quoted: undefined });
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent) {
    const { files, types } = event.clipboardData;
    // Office programs copy a picture of the text along with the text.
    if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
    event.preventDefault();
    attach(files);
  }

  return (
    <>
      {suggestions.list}
      <div className={classes.root}>
        {draft.quoted && (
          <Group gap="xs" wrap="nowrap" className={classes.extra}>
            <Quotation quoted={draft.quoted} />
            <CloseButton
              aria-label={t('composer.removeQuote')}
              onClick={() => change({ quoted: undefined })}
            />
          </Group>
        )}
        <StagedFiles
          files={draft.files}
          onChange={(files) => change({ files })}
          saved={
            draft.quickFile && {
              file: draft.quickFile,
              onRemove: () => change({ quickFile: undefined }),
            }
          }
        />
        <Textarea
          ref={composer}
          variant="unstyled"
          classNames={{ input: classes.text }}
          autosize
          maxRows={8}
          aria-label={t('composer.label')}
          placeholder={t('conversation:composer.placeholder')}
          value={draft.body}
          onChange={(event) => change({ body: event.currentTarget.value })}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
          {...suggestions.fieldProps}
        />
        {draft.buttons && (
          <ButtonFields labels={draft.buttons} onChange={(buttons) => change({ buttons })} />
        )}
        {draft.buttons && channel?.capabilities.buttons === false && (
          <Text size="xs" c="dimmed" px="sm">
            {t('composer.asMenu')}
          </Text>
        )}
        {problem && (
          <Input.Error role="alert" className={classes.extra}>
            {t(`composer.problems.${problem}`, {
              length: formatNumber(limits.messageLength),
              buttons: limits.buttons.min,
            })}
          </Input.Error>
        )}
        {voice.isActive ? (
          <VoiceBar voice={voice} />
        ) : (
          <div className={classes.tools}>
            <EmojiPicker
              onPick={(emoji) => composer.current && typeInto(composer.current, emoji)}
              onEscape={() => composer.current?.focus()}
            />
            <input
              ref={picker}
              type="file"
              multiple
              hidden
              onChange={({ currentTarget }) => {
                attach(currentTarget.files ?? []);
                // Or choosing the same file again would be no change.
                currentTarget.value = '';
              }}
            />
            <IconButton
              icon={IconPaperclip}
              label={t('composer.attach')}
              onClick={() => picker.current?.click()}
            />
            <IconButton icon={IconNotes} label={t('notes:toggle')} onClick={onNote} />
            <IconButton
              icon={IconSignature}
              label={t(`conversation:composer.${sign.isLocked ? 'signLocked' : 'sign'}`)}
              {...(sign.isOn && { variant: 'light', color: undefined })}
              aria-pressed={sign.isOn}
              aria-disabled={sign.isLocked}
              onClick={sign.isLocked ? undefined : sign.toggle}
            />
            {onTemplate && (
              <IconButton
                icon={IconMessage2Check}
                label={t('templates:send')}
                onClick={onTemplate}
              />
            )}
            <Assistant canWrite />
            <MoreMenu
              hasButtons={draft.buttons !== undefined}
              onButtons={() => change({ buttons: draft.buttons ? undefined : ['', ''] })}
              {...{ onCarousel, onSchedule }}
            />
            <span className={classes.hint}>{!isTouchScreen() && t('composer.hint')}</span>
            <IconButton
              icon={IconMicrophone}
              label={t('conversation:voice.record')}
              onClick={voice.start}
            />
            <IconButton
              icon={IconSend2}
              label={t('composer.send')}
              variant="filled"
              color={undefined}
              disabled={prepare(draft) === 'empty'}
              onClick={send}
            />
          </div>
        )}
      </div>
    </>
  );
}
