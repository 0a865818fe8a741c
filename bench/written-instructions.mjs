// Scores the instruction criteria on YAML files of labelled texts, in the form of those in src/checks/criteria/fixtures/tuning.
// Usage: node bench/written-instructions.mjs [--verbose] [file...]
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadSource } from './load-source.mjs';
import { printScore } from './print-score.mjs';

const SET_ASIDE = 'src/checks/criteria/fixtures/set-aside';
const { values, positionals } = parseArgs({ options: { verbose: { type: 'boolean' } }, allowPositionals: true });
const { compareWithLabels } = await loadSource('test/support/written-instructions.ts');

const files = positionals.length > 0 ? positionals : readdirSync(SET_ASIDE).map((name) => `${SET_ASIDE}/${name}`);
const verdicts = files.flatMap((file) => compareWithLabels(file));
for (const language of new Set(verdicts.map((verdict) => verdict.language))) {
  const own = verdicts.filter((verdict) => verdict.language === language);
  printScore(language, own);
  if (!values.verbose) continue;
  for (const { outcome, check, agent, sentence = '' } of own.filter((verdict) => verdict.outcome !== 'found')) {
    console.log(`  ${outcome} ${check} in ${agent} ${sentence}`);
  }
}
printScore('All', verdicts);
