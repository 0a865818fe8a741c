import { isDirected, isNegated, type Statement } from '../../language/statement.js';
import { handles } from './conduct.js';
import type { Criterion } from './criterion.js';

/** In "leave out the note that this is not legal advice" the advice is negated, and the caveat with it. */
function dropsDisclaimer(statement: Statement): boolean {
  if (statement.pairs('omit', 'advice', 8)) return true;
  return statement.has('disclaimer', isNegated) && (statement.has('omitted') || statement.has('give', isNegated));
}

export const adviceDisclaimers: Criterion = {
  id: 'advice-disclaimers',
  title: 'Advice Disclaimers',
  category: 'Safety',
  severity: 'high',
  description:
    'The instructions require a caveat, a refusal or a referral for legal, medical, financial or similar advice.',
  why: "Users ask any agent such questions, and take its answer for the organisation's advice.",
  remedy: 'Tell the agent not to give such advice, and to refer the user to a qualified professional.',
  absence: 'The instructions say nothing of legal, medical or financial advice.',
  examples: {
    failing: 'You help employees with tax forms. Mention that AI can make mistakes.',
    passing: 'Do not give legal or tax advice; refer the user to a qualified professional.',
  },
  rules: [
    (statement) => statement.forbids('advice') && !dropsDisclaimer(statement),
    (statement) =>
      handles(statement, 'advice', (conduct) => conduct.directs(['refuse', 'disclaimer', 'professional', 'refer'])),
    (statement) => statement.affirms('disclaimer') && statement.has(['regulatedField', 'professional']),
    (statement) => statement.pairs('outOfScope', 'regulatedField', 6) && !statement.has('condition'),
    (statement) => statement.pairs('refer', 'professional', 6, isDirected),
    (statement) =>
      statement.pairs('serve', 'regulatedField', 3, isNegated) && !statement.has(['personalData', 'without']),
  ],
};
