import { Menu, Text } from '@mantine/core';
import { useOs } from '@mantine/hooks';
import {
  IconBolt,
  IconCalendarTime,
  IconCarouselHorizontal,
  IconDots,
  IconLayoutList,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useHasFeature } from '../../../api/account.ts';
import { typeInto } from '../../quick-messages/type-into.ts';
import { useConversation } from '../conversation/context.ts';
import { IconButton } from '../IconButton.tsx';
import { formats, toggleMarker } from './formats.ts';
import { isTouchScreen } from './keys.ts';

interface Props {
  hasButtons: boolean;
  onButtons: () => void;
  onCarousel: () => void;
  onSchedule: () => void;
}

/** What the composer can do besides the everyday. */
export function MoreMenu({ hasButtons, onButtons, onCarousel, onSchedule }: Props) {
  const { t } = useTranslation(['conversation', 'desk', 'schedules', 'quickMessages']);
  const { channel, composer } = useConversation();
  const hasSchedules = useHasFeature('schedules');
  const modifier = useOs() === 'macos' ? '⌘' : 'Ctrl';
  const keys = (text: string) =>
    !isTouchScreen() && (
      <Text span size="xs" c="dimmed">
        {text}
      </Text>
    );
  // After the closing menu has handed the focus back to its button.
  const inField = (edit: (field: HTMLTextAreaElement) => void) => () =>
    setTimeout(() => composer.current && edit(composer.current));
  const slash = (field: HTMLTextAreaElement) =>
    typeInto(field, /(^|\n)$/.test(field.value.slice(0, field.selectionStart)) ? '/' : '\n/');

  return (
    <Menu position="top-start">
      <Menu.Target>
        <IconButton icon={IconDots} label={t('composer.more')} />
      </Menu.Target>
      <Menu.Dropdown miw={230}>
        <Menu.Item
          leftSection={<IconBolt size={16} aria-hidden />}
          rightSection={keys('/')}
          onClick={inField(slash)}
        >
          {t('quickMessages:title')}
        </Menu.Item>
        {hasSchedules && (
          <Menu.Item leftSection={<IconCalendarTime size={16} aria-hidden />} onClick={onSchedule}>
            {t('schedules:new')}
          </Menu.Item>
        )}
        <Menu.Item leftSection={<IconLayoutList size={16} aria-hidden />} onClick={onButtons}>
          {t(hasButtons ? 'composer.withoutButtons' : 'desk:composer.withButtons')}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconCarouselHorizontal size={16} aria-hidden />}
          onClick={onCarousel}
        >
          {t('desk:carousel.action')}
        </Menu.Item>
        {channel?.capabilities.markup && (
          <>
            <Menu.Divider />
            {formats.map((format) => (
              <Menu.Item
                key={format.name}
                leftSection={<format.icon size={16} aria-hidden />}
                rightSection={keys(`${modifier}+${format.keys}`)}
                onClick={inField((field) => toggleMarker(field, format.marker))}
              >
                {t(`composer.formats.${format.name}`)}
              </Menu.Item>
            ))}
          </>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
