import {
  ActionIcon,
  Menu,
  NumberInput,
  type NumberInputProps,
  TagsInput,
  type TagsInputProps,
  Text,
  Textarea,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { IconBraces } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { flowLimits, variablesIn } from '../../../../appliance/contract/flow-graph.ts';
import { limits } from '../../../../appliance/contract/limits.ts';
import { variables } from '../../../../appliance/contract/variables.ts';
import { useExtraNames } from '../../contacts/use-extra-names.ts';
import { typeInto } from '../../quick-messages/type-into.ts';
import { useBench } from './context.ts';

type Valued<Props, Value> = Omit<Props, 'value' | 'onChange'> & {
  value: Value;
  onChange: (value: Value) => void;
};

/** The flow's own come first. No agent has a ticket while a flow does, so theirs are left out. */
export function useVariables(): { name: string; meaning?: string }[] {
  const { t } = useTranslation('quickMessages');
  const own = [...variablesIn(useBench().graph), ...useExtraNames()];
  const fixed = variables.filter((name) => !name.startsWith('user') && !own.includes(name));
  return [
    ...[...new Set(own)].map((name) => ({ name })),
    ...fixed.map((name) => ({ name, meaning: t(`variables.lines.${name}`) })),
  ];
}

function VariableItems({ onPick }: { onPick: (written: string) => void }) {
  return useVariables().map(({ name, meaning }) => (
    <Menu.Item
      key={name}
      rightSection={<Text span size="xs" c="dimmed" ff="monospace">{`{{${name}}}`}</Text>}
      // After the closing menu has handed the focus back to its button.
      onClick={() => setTimeout(() => onPick(`{{${name}}}`))}
    >
      {meaning ?? name}
    </Menu.Item>
  ));
}

type TextProps = Pick<
  TextInputProps,
  'label' | 'aria-label' | 'description' | 'placeholder' | 'maxLength' | 'ff' | 'error'
>;

/** A text that may hold variables, which its button offers. */
export function TextField({
  value,
  onChange,
  minRows = 2,
  ff,
  ...props
}: Valued<TextProps, string> & { minRows?: number }) {
  const { t } = useTranslation('quickMessages');
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <Textarea
      ref={field}
      autosize
      minRows={minRows}
      maxRows={12}
      maxLength={flowLimits.textLength}
      styles={{
        input: { fontFamily: ff as string | undefined },
        section: { alignItems: 'flex-start', paddingTop: 4 },
      }}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
      rightSection={
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon
              variant="subtle"
              color="gray"
              size={26}
              aria-label={t('variables.insert')}
              title={t('variables.insert')}
            >
              <IconBraces size={15} aria-hidden />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown mah="45dvh" style={{ overflowY: 'auto' }}>
            <VariableItems
              onPick={(written) => field.current && typeInto(field.current, written)}
            />
          </Menu.Dropdown>
        </Menu>
      }
      {...props}
    />
  );
}

export const LabelField = ({ onChange, ...props }: Valued<TextInputProps, string>) => (
  <TextInput
    maxLength={limits.buttons.length}
    onChange={(event) => onChange(event.currentTarget.value)}
    {...props}
  />
);

/** Mends a variable's name as it is typed, rather than complain of it. */
export const NameField = ({ onChange, ...props }: Valued<TextInputProps, string>) => (
  <LabelField
    onChange={(typed) => onChange(typed.normalize('NFD').replace(/\s/g, '_').replace(/\W/g, ''))}
    {...props}
  />
);

export const WordsField = ({ onChange, ...props }: Valued<TagsInputProps, string[]>) => (
  <TagsInput
    maxTags={flowLimits.words}
    onChange={(words) => onChange(words.map((word) => word.slice(0, limits.buttons.length)))}
    {...props}
  />
);

/** The draft always gets a whole number in range, whatever is half typed. */
export function CountField({
  value,
  onChange,
  min,
  max,
  ...props
}: Valued<NumberInputProps, number> & { min: number; max: number }) {
  const [typed, setTyped] = useState<string | number>();
  return (
    <NumberInput
      allowDecimal={false}
      allowNegative={false}
      hideControls
      value={typed ?? value}
      onChange={(text) => {
        setTyped(text);
        if (text !== '') onChange(Math.min(max, Math.max(min, Number(text))));
      }}
      onBlur={() => setTyped(undefined)}
      {...props}
    />
  );
}
