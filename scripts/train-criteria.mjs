// Learns data/criteria-weights from the marked texts and sentence cases in src/checks/criteria/fixtures. Run it after a
// change to them, to a vocabulary or to a rule. With --check it writes nothing, and fails when a file is out of date.
import { readdirSync, readFileSync } from 'node:fs';
import { loadSource } from '../bench/load-source.mjs';
import { writeOrCheck } from './write-or-check.mjs';

const FIXTURES = 'src/checks/criteria/fixtures';
const { LANGUAGES } = await loadSource('src/language/detect.ts');
const { caseExamples, markedExamples, sentenceCases, suggestionCases } = await loadSource(
  'src/checks/criteria/learnt/examples.ts',
);
const { trainWeights } = await loadSource('src/checks/criteria/learnt/train.ts');

const read = (path) => readFileSync(`${FIXTURES}/${path}`, 'utf8');

function examplesIn(language) {
  const marked = readdirSync(`${FIXTURES}/marked`).filter((name) => name.startsWith(language));
  const cases = ['', 'opposites/'].flatMap((folder) => sentenceCases(read(`${folder}${language}.txt`)));
  return [
    ...marked.sort().flatMap((name) => markedExamples(read(`marked/${name}`))),
    ...[...cases, ...suggestionCases(language, cases[0].opening)].flatMap(caseExamples),
  ];
}

const examples = new Map(LANGUAGES.map((language) => [language, examplesIn(language)]));
// The other languages have too few texts to learn alone. English has enough, and makes fewer false passes without them.
const english = trainWeights(examples.get('en'));
const others = trainWeights([...examples.values()].flat());

for (const language of LANGUAGES) {
  const text = (language === 'en' ? english : others)(language);
  writeOrCheck(`data/criteria-weights/${language}.tsv`, text, 'node scripts/train-criteria.mjs');
}
