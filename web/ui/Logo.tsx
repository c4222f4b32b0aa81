import { useSite } from '../api/site.ts';

export const BUILT_IN_ICON = './favicon.svg';

export const Logo = ({ size }: { size: number }) => (
  <img src={useSite().iconUrl ?? BUILT_IN_ICON} width={size} height={size} alt="" />
);
