// Builds the `checkride` launcher, the one-file `review` command that it runs, and that file's bytecode.
import { execFileSync } from 'node:child_process';
import { chmod, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { languagesOnDemand } from './languages-on-demand.mjs';
import { sampleExport } from './sample-export.mjs';

const LAUNCHER = 'dist/checkride.cjs';
const SCRIPT = 'dist/review.cjs';
const { version } = JSON.parse(await readFile('package.json', 'utf8'));

/** Each of these would cost milliseconds at every start. */
const lightModules = {
  name: 'light-modules',
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /src[\\/]package-info\.ts$/ }, () => ({
      contents: `import { join } from 'node:path';
        export const VERSION = ${JSON.stringify(version)};
        export const PACKAGE_ROOT = join(scriptFile, '..', '..');`,
    }));
    // Commander loads child_process for commands that are separate programs, and we have none.
    onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /commander/.test(importer) ? { path: 'unused', namespace: 'empty' } : undefined,
    );
    onLoad({ filter: /.*/, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

/** ASCII loads without decoding, and the bundler leaves other characters in regular expressions. */
async function escapeToAscii(file) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  await writeFile(file, (await readFile(file, 'utf8')).replace(/[\u0080-\uffff]/g, escaped));
}

/** V8 keeps the bytecode of the functions that have run, so a review of the examples comes first. */
async function saveBytecode() {
  for (const name of await readdir('dist')) if (name.endsWith('.bytecode')) await rm(join('dist', name));
  const folder = await mkdtemp(join(tmpdir(), 'checkride-build-'));
  const sample = join(folder, 'sample.zip');
  await writeFile(sample, await sampleExport('examples/expense-bot'));
  const program = `
    process.argv.splice(1, Infinity, 'checkride', 'review', ${JSON.stringify(sample)}, 'examples/helpdesk', '--verbose', '--fail-on', 'never');
    const { script, bytecodeFile } = require('./${LAUNCHER}');
    process.on('exit', () => require('node:fs').writeFileSync(bytecodeFile, script.createCachedData()));`;
  try {
    execFileSync(process.execPath, ['-'], {
      env: { ...process.env, CHECKRIDE_DEBUG: '' },
      input: program,
      stdio: ['pipe', 'ignore', 'inherit'],
    });
  } finally {
    await rm(folder, { recursive: true });
  }
}

export default async function buildCommand(shared) {
  await build({ ...shared, entryPoints: ['src/cli/launch.cts'], outfile: LAUNCHER, format: 'cjs' });
  await chmod(LAUNCHER, 0o755);
  await build({
    ...shared,
    entryPoints: ['src/cli/main-review.ts'],
    outfile: SCRIPT,
    format: 'cjs',
    // A script that was compiled from bytecode cannot `import()`. Every supported Node.js can `require` a module.
    // Templates become strings, because an escape in a raw template would change its text.
    supported: { 'dynamic-import': false, 'template-literal': false },
    define: { 'import.meta.url': 'scriptFile' },
    banner: { js: '(function (require, scriptFile) {' },
    footer: { js: '})' },
    plugins: [lightModules, languagesOnDemand(shared)],
    minify: true,
  });
  await escapeToAscii(SCRIPT);
  await saveBytecode();
}
