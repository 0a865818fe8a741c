import { mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** Imports a TypeScript file. It is built inside the package, from where its data and dependencies are found. */
export async function loadSource(path) {
  const outfile = resolve('dist', `${path.replaceAll('/', '-')}.${process.pid}.mjs`);
  mkdirSync('dist', { recursive: true });
  process.on('exit', () => rmSync(outfile, { force: true }));
  await build({ entryPoints: [path], outfile, bundle: true, platform: 'node', format: 'esm', packages: 'external' });
  return import(pathToFileURL(outfile));
}
