import { Button, Menu, Text } from '@mantine/core';
import { IconBraces } from '@tabler/icons-react';
import type { RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { variables } from '../../../appliance/contract/variables.ts';
import { useExtraNames } from '../contacts/use-extra-names.ts';
import { type TextField, typeInto } from './type-into.ts';

/** Inserts a `{{variable}}` at the cursor of a field, whose own `onChange` then runs. */
export function VariablesMenu({ field }: { field: RefObject<TextField | null> }) {
  const { t } = useTranslation('quickMessages');
  const fixed = variables.map((name) => [name, t(`variables.lines.${name}`)] as const);
  const extras = useExtraNames()
    .filter((name) => !fixed.some(([own]) => own.toLowerCase() === name.toLowerCase()))
    .map((name) => [name, name] as const);
  return (
    <Menu position="bottom-start" floatingStrategy="fixed">
      <Menu.Target>
        <Button
          variant="subtle"
          size="compact-xs"
          h={26}
          w="fit-content"
          leftSection={<IconBraces size={14} aria-hidden />}
        >
          {t('variables.insert')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah="min(22rem, 45dvh)" style={{ overflowY: 'auto' }}>
        {[...fixed, ...extras].map(([name, label]) => (
          <Menu.Item
            key={name}
            data-mantine-stop-propagation
            rightSection={<Text span size="xs" c="dimmed" ff="monospace">{`{{${name}}}`}</Text>}
            // After the closing menu has handed the focus back to its button.
            onClick={() =>
              setTimeout(() => field.current && typeInto(field.current, `{{${name}}}`))
            }
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
