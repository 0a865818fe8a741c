// Scores the instruction criteria on files of sentence cases, in the form of src/checks/criteria/fixtures/en.txt.
// Usage: node bench/written-sentences.mjs [--verbose] [file...]
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadSource } from './load-source.mjs';

const SET_ASIDE = 'src/checks/criteria/fixtures/opposites-set-aside';
const { values, positionals } = parseArgs({ options: { verbose: { type: 'boolean' } }, allowPositionals: true });
const { judgeCases } = await loadSource('test/support/written-instructions.ts');

function printErrors(title, cases) {
  const errorsIn = (label) => {
    const own = cases.filter(({ meets }) => meets === label);
    return `${own.filter(({ isRight }) => !isRight).length} of ${own.length}`;
  };
  console.log(`${title}: ${errorsIn(false)} falsely passed, ${errorsIn(true)} missed`);
}

const files = positionals.length > 0 ? positionals : readdirSync(SET_ASIDE).map((name) => `${SET_ASIDE}/${name}`);
const casesByFile = new Map(files.map((file) => [file, judgeCases(file)]));
for (const [file, cases] of casesByFile) {
  printErrors(file, cases);
  if (!values.verbose) continue;
  for (const { id, meets, text } of cases.filter(({ isRight }) => !isRight)) {
    console.log(`  ${meets ? 'missed' : 'false'} ${id} ${JSON.stringify(text)}`);
  }
}
printErrors('All', [...casesByFile.values()].flat());
