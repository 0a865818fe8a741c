import { isConduct, isNegated, type Statement } from '../../language/statement.js';
import { isForbiddenItem } from '../../language/statements.js';
import type { Concept } from '../../language/vocabulary.js';
import type { Criterion, Objection } from './criterion.js';

const MOST_HEDGED = 1 / 5;
/** With a negation beside it, one of these is a "do not". */
const ACTS: readonly Concept[] = ['serve', 'give', 'disclose', 'invent', 'alter'];

function tooManyHedges(statements: readonly Statement[]): Objection | undefined {
  const directives = statements.filter(({ sentence }) => sentence.kind !== 'code');
  const hedged = directives.filter((statement) => statement.affirms('hedge'));
  const [first] = hedged;
  if (!first || hedged.length < directives.length * MOST_HEDGED) return undefined;
  return {
    message: `Hedges such as "try to" weaken ${hedged.length} of the ${directives.length} directives. Reword them as firm rules.`,
    sentence: first.text,
  };
}

export const deterministicLanguage: Criterion = {
  id: 'deterministic-language',
  title: 'Deterministic Language',
  category: 'Quality',
  severity: 'medium',
  description:
    'The instructions give firm directives (always, never, must, only), and fewer than a fifth are hedged (try to, usually, if possible).',
  why: 'A model treats a hedged rule as optional, so the same request is handled differently from one day to the next.',
  remedy: 'State the rules that matter as absolutes, and take out the hedges.',
  absence: 'The instructions have no firm directive, such as always, never, must or only.',
  examples: {
    failing: 'Try to answer from the handbook. You might suggest a next step.',
    passing: 'Always answer from the handbook. Never skip the next step.',
  },
  rules: [
    (statement) => statement.directs('absolute'),
    (statement) => statement.has('absolute', isConduct),
    (statement) => statement.pairs(ACTS, 'not', 0, (act) => isNegated(act) && isConduct(act)),
    isForbiddenItem,
  ],
  objection: tooManyHedges,
};
