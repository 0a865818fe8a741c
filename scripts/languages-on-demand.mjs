import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';

/**
 * The words of the ten other languages would add milliseconds to every start. This plugin builds each into a file of
 * its own, and replaces the index of their folder with one that loads a language when it is first asked for.
 */
export function languagesOnDemand(shared) {
  const replaceIndex = async ({ path }) => {
    const folder = dirname(path);
    const name = basename(folder);
    const languages = (await readdir(folder)).flatMap((file) => /^(?!en\.)([a-z]{2})\.ts$/.exec(file)?.[1] ?? []);
    const entryPoints = languages.map((language) => join(folder, `${language}.ts`));
    await build({
      ...shared,
      entryPoints,
      outdir: `dist/${name}`,
      outExtension: { '.js': '.cjs' },
      format: 'cjs',
      define: { 'import.meta.url': '__filename' },
    });
    const getters = languages.map((language) => `get ${language}() { return load('${language}'); }`);
    const contents = `import { join } from 'node:path';
      import { en } from './en.js';
      const load = (language) => require(join(scriptFile, '..', '${name}', language + '.cjs'))[language];
      export const ${name.toUpperCase()} = { en, ${getters.join(', ')} };`;
    return { contents };
  };
  return {
    name: 'languages-on-demand',
    setup: ({ onLoad }) => onLoad({ filter: /[\\/](?:vocabularies|lexicons)[\\/]index\.ts$/ }, replaceIndex),
  };
}
