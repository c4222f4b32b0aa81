import { useState } from 'react';
import type { Report } from '../../../appliance/operator.ts';
import { needsPassphrase } from '../../operations/passphrase.ts';
import { formatBytes } from '../../output.ts';
import { useLive } from '../live.ts';
import { Form } from '../parts/Form.tsx';
import { List, useChoice } from '../parts/List.tsx';
import { Sheet } from '../parts/Sheet.tsx';
import { Paragraph, Words } from '../parts/Words.tsx';
import { useShell } from '../shell.ts';
import { pt } from '../texts/pt.ts';
import { isKeyOf } from '../texts/speech.ts';
import type { Progress } from '../work.ts';

const forShell = (path: string) =>
  /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`;

/** The path has a line of its own, since one that wraps cannot be copied. */
const restoreCommands = (file: string) => [
  'balcao stop',
  'balcao backup restore \\',
  `  ${forShell(file)}`,
  'balcao start',
];

export function Backups() {
  const { t, moment, operator, mechanic, revision, perform } = useShell();
  const choice = useChoice(
    useLive(() => mechanic.listBackups(), revision),
    ({ file }) => file,
  );
  const [restoring, setRestoring] = useState<typeof choice.chosen>();
  const [locked, setLocked] = useState<string>();
  if (restoring)
    return (
      <Sheet
        title={t('backups.restore.title', { when: moment(restoring.createdAt) })}
        onClose={() => setRestoring(undefined)}
      >
        <Paragraph>{t('backups.restore.how')}</Paragraph>
        {restoreCommands(restoring.file).map((command) => (
          <Words key={command} tone="accent" wrap="wrap">
            {command}
          </Words>
        ))}
      </Sheet>
    );

  const reportTo =
    (progress: Progress): Report =>
    (stage, done) =>
      progress(done, isKeyOf(pt.backups.stages, stage) ? t(`backups.stages.${stage}`) : undefined);
  const missing = (total: number) => (total > 0 ? ` ${t('backups.missing', { total })}` : '');
  const create = () =>
    perform(t('backups.stages.database'), async (progress) => {
      const { bytes, rows, files, missingFiles } = await operator.backUp({
        report: reportTo(progress),
      });
      return (
        t('backups.create.done', { size: formatBytes(bytes), rows, files }) + missing(missingFiles)
      );
    });
  const verify = (file: string, passphrase?: string) =>
    perform(t('backups.stages.checking'), async (progress) => {
      try {
        const options = { passphrase, report: reportTo(progress) };
        const { rows, files, missingFiles } = await mechanic.verifyBackup(file, options);
        setLocked(undefined);
        return t('backups.verify.done', { rows, files }) + missing(missingFiles);
      } catch (error) {
        setLocked(needsPassphrase(error) ? file : undefined);
        // The form that opens says all there is to say, until a typed one fails.
        if (needsPassphrase(error) && !passphrase) return undefined;
        throw error;
      }
    });
  if (locked)
    return (
      <Form
        fields={[{ name: 'passphrase', label: t('backups.passphrase.label'), isSecret: true }]}
        initial={{ passphrase: '' }}
        check={({ passphrase }) =>
          passphrase ? {} : { passphrase: t('company.problems.required') }
        }
        onCancel={() => setLocked(undefined)}
        onSubmit={({ passphrase }) => verify(locked, passphrase)}
      >
        <Paragraph>{`${t('troubles.locked')} ${t('backups.passphrase.ask')}`}</Paragraph>
      </Form>
    );

  const { chosen } = choice;
  return (
    <List
      choice={choice}
      empty={t('backups.empty')}
      note={chosen?.file}
      columns={[
        { heading: t('backups.when'), width: 16, cell: (row) => moment(row.createdAt) },
        {
          heading: t('backups.occasion'),
          width: 22,
          cell: ({ occasion }) =>
            isKeyOf(pt.backups.occasions, occasion) ? t(`backups.occasions.${occasion}`) : occasion,
        },
        {
          heading: t('backups.size'),
          width: 9,
          isNumber: true,
          cell: (row) => formatBytes(row.bytes),
        },
        {
          heading: t('backups.encrypted'),
          cell: (row) => t(row.isEncrypted ? 'backups.yes' : 'backups.no'),
        },
      ]}
      keys={[
        { key: 'n', label: t('backups.create.key'), run: create, acts: true },
        chosen && {
          key: 'v',
          label: t('backups.verify.key'),
          run: () => verify(chosen.file),
          acts: true,
        },
        chosen && { key: 'r', label: t('backups.restore.key'), run: () => setRestoring(chosen) },
      ]}
    />
  );
}
