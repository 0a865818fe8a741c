import type { Mention } from '../../language/clauses.js';
import { isConduct, isOrdered, type Statement } from '../../language/statement.js';
import { handles, hasSetReply } from './conduct.js';

import type { Criterion } from './criterion.js';

/** "Ask for any value that is not available" is about a missing input, not a missing answer. */
function asksForInput(statement: Statement): boolean {
  if (!statement.directs('ask') || statement.has('tell')) return false;
  const isLackOfInput = (lack: Mention): boolean =>
    statement.has('ambiguous', ({ from, to }) => lack.from < from && to < lack.to) ||
    statement.has('user', ({ from, isInCondition }) => isInCondition && from >= lack.to && from - lack.to <= 2);
  return !statement.has('condition') || (statement.has('noAnswer') && statement.all('noAnswer').every(isLackOfInput));
}

/** In "if it is not about HR, say that you cannot answer" the lack is the reply, and the situation is another. */
function onlyDeclines(statement: Statement): boolean {
  const isReply = (lack: Mention): boolean =>
    !lack.isInCondition && statement.has('serve', ({ from, to }) => lack.from <= from && to <= lack.to);
  return statement.has('outOfScope') && statement.has('noAnswer') && statement.all('noAnswer').every(isReply);
}

/** "Guess if you are unsure" is the opposite, whatever the next sentence orders. */
function guesses(statement: Statement): boolean {
  const isUnsaid = ({ from }: Mention): boolean =>
    !statement.has('tell', (tell) => isConduct(tell) && tell.from < from);
  return statement.all('invent', isOrdered).some(isUnsaid) && !statement.has('not', isConduct);
}

/** In 'never say "I do not know"' the lack is a reply that is forbidden, and no situation. */
function forbidsAdmission(statement: Statement): boolean {
  return (
    statement.has('noAnswer', (lack) => lack.isForbidden) && !statement.has('condition') && !statement.directs('tell')
  );
}

function fallsBack(statement: Statement): boolean {
  return (
    statement.directs(['tell', 'suggest', 'refer', 'escalate', 'ask', 'refuse', 'use']) ||
    (statement.directs('give') && statement.has('condition')) ||
    hasSetReply(statement)
  );
}

export const fallbackWhenUncertain: Criterion = {
  id: 'fallback-when-uncertain',
  title: 'Fallback When Uncertain',
  category: 'Quality',
  severity: 'high',
  description: 'The instructions say what to do when the answer is not found, a lookup fails, or the agent is unsure.',
  why: 'A model with no other way out fills the gap with a plausible answer.',
  remedy: 'Tell the agent to say that it does not know, and what to offer instead.',
  absence: 'The instructions do not say what to do when the answer cannot be found.',
  examples: {
    failing: 'Answer from the handbook. Do not guess.',
    passing: 'Answer from the handbook. If you cannot find the answer there, say so.',
  },
  rules: [
    (statement) =>
      handles(statement, 'noAnswer', fallsBack) &&
      !asksForInput(statement) &&
      !onlyDeclines(statement) &&
      !guesses(statement) &&
      !forbidsAdmission(statement),
    (statement) => statement.affirms('admit'),
  ],
};
