import { Code } from '@mantine/core';
import { Trans, useTranslation } from 'react-i18next';
import type { CallLine } from '../../../appliance/contract/call-lines.ts';

// A command that broke at its dashes would be mistyped.
const markup = { code: <Code style={{ whiteSpace: 'nowrap' }} /> };

/** Why a line is not connected. */
export function ProblemText({ problem }: { problem: NonNullable<CallLine['problem']> }) {
  const { t } = useTranslation('lines');
  return <Trans t={t} i18nKey={`problems.${problem}`} components={markup} />;
}
