import { Select, Switch, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  createKeyword,
  type Keyword,
  KeywordFields,
  replaceKeyword,
} from '../../../appliance/contract/keywords.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { optionsOf } from '../../ui/options.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { useChannelList, useFlows } from './queries.ts';

export type KeywordKind = 'keywords' | 'comments';

interface Props {
  kind: KeywordKind;
  saved?: Keyword;
  onClose: () => void;
}

const COMMENTED = ['messenger', 'instagram', 'hub'];

const BLANK: KeywordFields = {
  keyword: '',
  isExact: false,
  whatsappId: null,
  chatFlowId: null,
  publicReply: '',
  privateReply: '',
  isActive: true,
};

export function KeywordDialog({ kind, saved, onClose }: Props) {
  const { t } = useTranslation('flows');
  const startsFlow = kind === 'keywords';
  const flows = useFlows().data?.flows;
  const channels = useChannelList().filter(({ type }) => startsFlow || COMMENTED.includes(type));
  const form = useApiForm({
    schema: KeywordFields,
    initialValues: { ...BLANK, ...saved },
    async submit(body): Promise<void> {
      if (startsFlow && !body.chatFlowId) return form.setFieldError('chatFlowId', t('chooseFlow'));
      await (saved
        ? call(replaceKeyword, { params: { id: saved.id }, body })
        : call(createKeyword, { body }));
      await refreshList('keywords');
      onClose();
    },
  });
  const flow = flows?.find(({ id }) => id === form.values.chatFlowId);

  return (
    <FormDialog form={form} title={saved ? t('keyword.edit') : t(`add.${kind}`)} onClose={onClose}>
      <TextInput
        label={t('keyword.word')}
        description={t('keyword.wordHint')}
        data-autofocus
        {...form.getInputProps('keyword')}
      />
      <Switch label={t('keyword.exact')} {...form.getInputProps('isExact', { type: 'checkbox' })} />
      {startsFlow ? (
        <Select<number>
          label={t('flow')}
          placeholder={t('chooseFlow')}
          description={flow && !(flow.isActive && flow.version) && t('keyword.idleFlow')}
          data={optionsOf(flows)}
          allowDeselect={false}
          {...form.getInputProps('chatFlowId')}
        />
      ) : (
        (['publicReply', 'privateReply'] as const).map((field) => (
          <Textarea
            key={field}
            label={t(`keyword.${field}`)}
            description={t(`keyword.${field}Hint`)}
            autosize
            minRows={2}
            {...form.getInputProps(field)}
          />
        ))
      )}
      <Select<number>
        label={t('channel')}
        placeholder={t('keyword.everyChannel')}
        data={optionsOf(channels)}
        clearable
        {...form.getInputProps('whatsappId')}
      />
      {saved && (
        <Switch
          label={t('keyword.active')}
          {...form.getInputProps('isActive', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}
