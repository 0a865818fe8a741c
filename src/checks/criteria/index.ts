import { type Agent, STUDIO_KINDS } from '../../agent/agent.js';
import { placeOfQuote } from '../../agent/source.js';
import { type Check, found, needsJudge, type Outcome, studioDocs } from '../check.js';
import type { Criterion } from './criterion.js';
import { DEFINITIONS } from './definitions.js';
import { judgeCriterion } from './judge.js';
import { criterionQuestion } from './question.js';
import { WORDING_TO_ADD } from './wording-to-add.js';

function run({ id, absence }: Criterion, { instructions }: Agent): Outcome {
  const verdict = judgeCriterion(id, instructions.text);
  if (verdict.status === 'unknown-language') {
    return needsJudge('the instructions');
  }
  if (verdict.status === 'met') {
    const evidence = [{ text: verdict.sentence, place: placeOfQuote(instructions, verdict.sentence) }];
    return { status: 'pass', problems: [], evidence };
  }
  const { language, objection } = verdict;
  const suggestion = WORDING_TO_ADD[language][id];
  if (!objection) return found([{ message: absence, place: instructions.place, suggestion }]);
  const { message, sentence } = objection;
  return found([{ message, place: placeOfQuote(instructions, sentence), current: sentence, suggestion }]);
}

function checkOf(criterion: Criterion): Check {
  const { id, title, category, severity, description, why, remedy, examples } = criterion;
  return {
    id,
    title,
    family: 'criterion',
    category,
    severity,
    kinds: [...STUDIO_KINDS, 'instructions'],
    description,
    why,
    remedy,
    learnMore: studioDocs('guidance/generative-mode-guidance'),
    examples: {
      failing: { files: { 'instructions.md': examples.failing } },
      passing: { files: { 'instructions.md': examples.passing } },
    },
    run: (agent) => run(criterion, agent),
    question: (occasion) => criterionQuestion(criterion, occasion),
  };
}

export const CRITERIA: readonly Check[] = Object.values(DEFINITIONS).map(checkOf);
