// Scores pat-011 to pat-018 on YAML files of labelled agents, in the form of those in src/checks/patterns/fixtures.
// Usage: node bench/written-agents.mjs [--verbose] [--check <id>] [file...]
import { parseArgs } from 'node:util';
import { loadSource } from './load-source.mjs';
import { printScore } from './print-score.mjs';

const OWN = ['tuning', 'set-aside'].map((name) => `src/checks/patterns/fixtures/${name}.yml`);
const { values, positionals } = parseArgs({
  options: { verbose: { type: 'boolean' }, check: { type: 'string' } },
  allowPositionals: true,
});
const { compareWithLabels } = await loadSource('test/support/written-agents.ts');

for (const file of positionals.length > 0 ? positionals : OWN) {
  const verdicts = (await compareWithLabels(file)).filter(({ check }) => check === (values.check ?? check));
  printScore(file, verdicts);
  for (const id of new Set(verdicts.map(({ check }) => check).sort())) {
    const own = verdicts.filter(({ check }) => check === id);
    printScore(`  ${id}`, own);
    if (!values.verbose) continue;
    for (const { outcome, agent, item, message = '' } of own.filter((verdict) => verdict.outcome !== 'found')) {
      console.log(`    ${outcome} in ${agent}: ${item.name} > ${JSON.stringify(item.description ?? '')} ${message}`);
    }
  }
}
