import { createHash } from 'node:crypto';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.mjs';

const parts = {
  server: {
    sources: ['appliance', 'cli', 'migrations', 'scripts'],
    make() {
      run('vite', 'build', '-c', 'scripts/server.config.mjs', '--logLevel=warn');
      // It has to stay CommonJS, and holds no types.
      const launcher = readFileSync(join(root, 'cli/balcao.cts'), 'utf8');
      writeFileSync(join(root, 'dist/cli/balcao.cjs'), launcher.replace(".ts'", ".js'"));
      // npm leaves a lockfile out of a package, and install.sh needs it.
      copyFileSync(join(root, 'package-lock.json'), join(root, 'dist/release-lock.json'));
      chmodSync(join(root, 'dist/cli/balcao.cjs'), 0o755);
    },
  },
  web: {
    sources: ['web', 'appliance/contract'],
    make() {
      for (const config of ['web/vite.config.ts', 'web/widget/vite.config.ts'])
        run('vite', 'build', '-c', config, '--logLevel=warn');
    },
  },
};

/** @param {string[]} folders */
function fingerprint(folders) {
  const hash = createHash('sha256');
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name)),
  );
  const settings = ['package-lock.json', 'tsconfig.json', 'tsconfig.base.json'].map((name) =>
    join(root, name),
  );
  for (const file of [...files.sort(), ...settings])
    hash.update(file.slice(root.length)).update(readFileSync(file));
  return hash.digest('hex');
}

/** Builds into `dist` each part whose sources have changed. @param {(keyof typeof parts)[]} names */
export function build(names = ['server', 'web']) {
  for (const name of names) {
    const stamp = join(root, 'dist', `.${name}-sources`);
    const current = fingerprint(parts[name].sources);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
    console.log(`Building the ${name === 'web' ? 'web app' : name}…`);
    rmSync(stamp, { force: true });
    parts[name].make();
    writeFileSync(stamp, current);
  }
}
