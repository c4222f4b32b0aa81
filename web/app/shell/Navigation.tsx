import { Menu, Tooltip, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import {
  IconAdjustments,
  IconBuilding,
  IconChevronDown,
  IconRobot,
  IconSearch,
  IconServer,
  IconTool,
} from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { ChatUnread } from '../../features/chat/ChatUnread.tsx';
import { useTicketCounts } from '../../features/desk/queries.ts';
import { useListedScreens, usePlanExpired } from '../access.ts';
import { runCommand } from '../commands.ts';
import { Keys } from '../Keys.tsx';
import { type Screen, screens } from '../screens.ts';
import { ExtraLinks } from './ExtraLinks.tsx';
import classes from './Navigation.module.css';

interface Props {
  isRail?: boolean;
  onNavigate?: () => void;
}

type Group = NonNullable<Screen['group']>;

interface GroupProps extends Props {
  group: Group;
  members: Screen[];
}

const groupIcons = {
  automation: IconRobot,
  tools: IconTool,
  manage: IconAdjustments,
  company: IconBuilding,
  platform: IconServer,
};

/** As many entries as a laptop shows without scrolling. With more, one group is open at a time. */
const MOST_UNFOLDED = 12;
const TOO_SHORT_FOR_A_GROUP = '(height < 45rem)';

/** An entry stands for every screen of its name, some of which have addresses elsewhere. */
const isAt = (pathname: string, { name }: Screen) =>
  screens.some(
    (screen) => screen.name === name && matchPath({ path: screen.path, end: false }, pathname),
  );

export function Navigation(props: Props) {
  const { t } = useTranslation('shell');
  const listed = useListedScreens();
  const isExpired = usePlanExpired();
  const groups = [...new Set(listed.flatMap(({ group }) => group ?? []))];
  const { pathname } = useLocation();
  const here = listed.find((screen) => isAt(pathname, screen))?.group;
  const [choice, choose] = useState<{ group: Group | null; here?: Group }>();
  const isShort = useMediaQuery(TOO_SHORT_FOR_A_GROUP, false, { getInitialValueInEffect: false });
  const usual = here ?? (isShort ? null : 'manage');
  const unfolded = choice && choice.here === here ? choice.group : usual;
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    root.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [pathname]);

  return (
    <nav
      ref={root}
      className={classes.root}
      aria-label={t('navigation')}
      data-rail={props.isRail || undefined}
    >
      {!isExpired && !props.onNavigate && <SearchButton {...props} />}
      {listed.map(
        (screen) => !screen.group && <Entry key={screen.path} screen={screen} {...props} />,
      )}
      {props.isRail && <div className={classes.rule} />}
      {groups.map((group) => {
        const members = listed.filter((screen) => screen.group === group);
        const isOpen = group === unfolded;
        const fold = { isOpen, toggle: () => choose({ group: isOpen ? null : group, here }) };
        return props.isRail ? (
          <GroupMenu key={group} group={group} members={members} />
        ) : (
          <FoldingGroup
            key={group}
            group={group}
            members={members}
            fold={listed.length > MOST_UNFOLDED ? fold : undefined}
            {...props}
          />
        );
      })}
      <ExtraLinks {...props} />
    </nav>
  );
}

function SearchButton({ isRail }: Props) {
  const { t } = useTranslation('shell');
  return (
    <Tooltip label={t('search')} position="right" disabled={!isRail}>
      <UnstyledButton className={classes.link} onClick={() => runCommand('palette')}>
        <IconSearch size={20} aria-hidden />
        <span className={classes.label}>{t('search')}</span>
        {!isRail && <Keys command="palette" />}
      </UnstyledButton>
    </Tooltip>
  );
}

function Entry({ screen, isRail, onNavigate }: Props & { screen: Screen }) {
  const { t } = useTranslation('shell');
  const { path, name, icon: Picture } = screen;
  const { pathname } = useLocation();
  return (
    <Tooltip label={t(`screens.${name}`)} position="right" disabled={!isRail}>
      <Link
        to={path}
        aria-current={isAt(pathname, screen) ? 'page' : undefined}
        className={classes.link}
        onClick={onNavigate}
      >
        <Picture size={20} aria-hidden />
        <span className={classes.label} title={isRail ? undefined : t(`screens.${name}`)}>
          {t(`screens.${name}`)}
        </span>
        {name === 'desk' && <PendingCount />}
        {name === 'chat' && (
          <span className={classes.corner}>
            <ChatUnread />
          </span>
        )}
      </Link>
    </Tooltip>
  );
}

/** Folded, it still shows the screen that is open. */
function FoldingGroup({
  group,
  members,
  fold,
  ...props
}: GroupProps & { fold?: { isOpen: boolean; toggle: () => void } }) {
  const { t } = useTranslation('shell');
  const { pathname } = useLocation();
  return (
    <>
      {fold ? (
        <UnstyledButton className={classes.group} aria-expanded={fold.isOpen} onClick={fold.toggle}>
          {t(`groups.${group}`)}
          <IconChevronDown size={14} aria-hidden />
        </UnstyledButton>
      ) : (
        <div className={classes.group}>{t(`groups.${group}`)}</div>
      )}
      {members
        .filter((screen) => !fold || fold.isOpen || isAt(pathname, screen))
        .map((screen) => (
          <Entry key={screen.path} screen={screen} {...props} />
        ))}
    </>
  );
}

/** A column of twenty icons could not be told apart, so the rail gives each group one. */
function GroupMenu({ group, members }: GroupProps) {
  const { t } = useTranslation('shell');
  const GroupPicture = groupIcons[group];
  return (
    <Menu position="right-start">
      <Menu.Target>
        <UnstyledButton className={classes.link} title={t(`groups.${group}`)}>
          <GroupPicture size={20} aria-hidden />
          <span className={classes.label}>{t(`groups.${group}`)}</span>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown miw={200}>
        <Menu.Label>{t(`groups.${group}`)}</Menu.Label>
        {members.map(({ path, name, icon: Picture }) => (
          <Menu.Item
            key={path}
            component={Link}
            to={path}
            leftSection={<Picture size={16} aria-hidden />}
          >
            {t(`screens.${name}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

function PendingCount() {
  const { t } = useTranslation('shell');
  const count = useTicketCounts().data?.tabs.pending ?? 0;
  if (count === 0) return null;
  return (
    <>
      <span className={classes.count} aria-hidden>
        {count > 99 ? '99+' : count}
      </span>
      <VisuallyHidden>{t('pending', { count })}</VisuallyHidden>
    </>
  );
}
