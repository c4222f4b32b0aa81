import { type ComponentType, lazy, Suspense } from 'react';
import { withMoreTexts } from '../i18n/i18n.ts';

/** A component, such as a dialog, that is downloaded when it is first rendered. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Loading = lazy(async () => ({ default: await withMoreTexts(load()) }));
  return (props: Props) => (
    <Suspense>
      <Loading {...props} />
    </Suspense>
  );
}
