import { Button, CloseButton, Input, Textarea } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { fold } from '../../../appliance/contract/folding.ts';
import { limits } from '../../../appliance/contract/limits.ts';
import { listMentionable } from '../../../appliance/contract/notes.ts';
import { call } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';
import { randomToken } from '../../api/random-token.ts';
import { errorText } from '../../ui/notify.ts';
import composerClasses from '../desk/composer/Composer.module.css';
import { isNoteKey, isSendKey } from '../desk/composer/keys.ts';
import { useSuggestions } from '../desk/composer/suggestions.tsx';
import { useDraft, useUnsent } from '../desk/composer/unsent.ts';
import { useConversation } from '../desk/conversation/context.ts';
import { splitMentions } from './mentioned.ts';
import classes from './notes.module.css';
import { addNote } from './notes.ts';

/** Stands in for the composer, with a text of its own, so that a note cannot go out as a reply. */
export function NoteComposer({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['notes', 'desk']);
  const { ticket, composer } = useConversation();
  const { id } = ticket;
  const { drafts } = useUnsent();
  const { note = '' } = useDraft(id);
  const readersQuery = {
    queryKey: ['users', 'readers', id, ticket.queueId, ticket.userId, ticket.status],
    queryFn: () => call(listMentionable, { params: { id } }),
  };
  const readers = useQuery(readersQuery).data?.users ?? [];
  // The same for every try of one text, so that a lost response saves nothing twice.
  const attempt = useRef({ body: '', clientId: '' });

  const save = useMutation({
    async mutationFn(body: string) {
      if (attempt.current.body !== body) attempt.current = { body, clientId: randomToken() };
      const people = body.includes('@') ? (await queryClient.fetchQuery(readersQuery)).users : [];
      const ids = splitMentions(body, people).flatMap(({ person }) => person?.id ?? []);
      await addNote(id, { ...attempt.current, mentionIds: [...new Set(ids)] });
      drafts.change(id, { note: undefined });
    },
  });
  const submit = () =>
    note.trim() && !save.isPending && save.mutate(note.trim(), { onSuccess: onClose });

  const suggestions = useSuggestions({
    field: composer,
    label: t('colleagues'),
    trigger: /(?<![\p{L}\p{N}])@([^@\n]{0,30})$/u,
    find: (typed) => readers.filter(({ name }) => ` ${fold(name)}`.includes(` ${fold(typed)}`)),
    render: ({ name }) => name,
    textOf: ({ name }) => `@${name} `,
  });

  function onKeyDown(event: KeyboardEvent) {
    if (suggestions.takesKey(event)) return;
    const isClosing = event.key === 'Escape' || isNoteKey(event);
    if (!isClosing && !isSendKey(event)) return;
    event.preventDefault();
    if (isClosing) onClose();
    else submit();
  }

  return (
    <>
      {suggestions.list}
      <div className={`${composerClasses.root} ${classes.writing}`}>
        <div className={classes.heading}>
          <IconLock size={13} aria-hidden />
          <span>{t('label')}</span>
          <CloseButton size={26} iconSize={16} aria-label={t('close')} onClick={onClose} />
        </div>
        <Textarea
          ref={composer}
          variant="unstyled"
          classNames={{ input: composerClasses.text }}
          autosize
          maxRows={8}
          maxLength={limits.noteLength}
          readOnly={save.isPending}
          aria-label={t('toggle')}
          placeholder={t('placeholder')}
          value={note}
          onChange={(event) => drafts.change(id, { note: event.currentTarget.value })}
          onKeyDown={onKeyDown}
          {...suggestions.fieldProps}
        />
        {save.error && (
          <Input.Error role="alert" className={composerClasses.extra}>
            {errorText(save.error)}
          </Input.Error>
        )}
        <div className={composerClasses.tools}>
          <Button
            ml="auto"
            size="xs"
            color="yellow"
            disabled={!note.trim()}
            loading={save.isPending}
            onClick={submit}
          >
            {t('save')}
          </Button>
        </div>
      </div>
    </>
  );
}
