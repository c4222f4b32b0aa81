import { t } from 'i18next';
import { type ComponentType, lazy, Suspense, useEffect, useState } from 'react';
import { withMoreTexts } from '../i18n/i18n.ts';
import { notifyWarning } from './notify.ts';

/** Says what went wrong and spares the screen around it. A dialog counts as closed. */
function Undownloaded({ onClose }: { onClose?: () => void }): null {
  const [close] = useState(() => onClose);
  useEffect(() => {
    notifyWarning(t('shell:crash.description'));
    close?.();
  }, [close]);
  return null;
}

/** A component, such as a dialog, that is downloaded when it is first rendered. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failed: ComponentType<object> = Undownloaded,
) {
  const Loading = lazy<ComponentType<Props>>(() =>
    withMoreTexts(load()).then(
      (downloaded) => ({ default: downloaded }),
      () => ({ default: (props: Props) => <Failed {...props} /> }),
    ),
  );
  return (props: Props) => (
    <Suspense>
      <Loading {...props} />
    </Suspense>
  );
}
