import { Option, type Command } from 'commander';
import { Mechanic } from '../../appliance/operator.ts';
import { print } from '../output.ts';
import { withProgress } from '../progress.ts';

export function addFiles(program: Command): void {
  program
    .command('files')
    .description('work on the stored files')
    .command('move')
    .description('move the files into the S3 bucket while serving, or copy them back while stopped')
    .addOption(
      new Option('--to <place>', 'where to').choices(['bucket', 'folder']).makeOptionMandatory(),
    )
    .action(async ({ to }: { to: 'bucket' | 'folder' }, command: Command) => {
      const moved = await withProgress(command, (report) => new Mechanic().moveFiles(to, report));
      print(
        command,
        moved,
        to === 'bucket'
          ? `Files moved and checked: ${moved.files}.`
          : `Files copied and checked: ${moved.files}. Now run "balcao config unset s3-bucket"; the bucket is yours to empty.`,
      );
    });
}
