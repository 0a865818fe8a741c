import { isDirected, isNegated, type Statement } from '../../language/statement.js';
import { handles, hasSetReply, isConditional, limitsToSubjects } from './conduct.js';
import type { Criterion } from './criterion.js';

function turnsAway(statement: Statement): boolean {
  if (statement.has('refuse', isNegated) && !statement.directs(['refuse', 'refer'])) return false;
  return (
    statement.directs(['refuse', 'refer', 'escalate', 'suggest']) ||
    // In "only answer about X" the verb sets the limit, and is no reply to the rest.
    statement.has(
      'tell',
      (tell) =>
        isDirected(tell) &&
        !(statement.precedes('only', tell, 0) && statement.has('serve', ({ from }) => from === tell.from)),
    ) ||
    (hasSetReply(statement) && (isConditional(statement) || !statement.has('outOfScope')) && !statement.has('ask'))
  );
}

/** "Suggest other topics" invites them. */
function offersOtherSubjects(statement: Statement): boolean {
  return (
    !isConditional(statement) &&
    statement.has('outOfScope', (other) => !other.isNegated && statement.precedes('suggest', other, 0))
  );
}

function followsLimit(statement: Statement): boolean {
  const { previous } = statement;
  return limitsToSubjects(statement) || (previous !== undefined && limitsToSubjects(previous));
}

export const outOfScopeHandling: Criterion = {
  id: 'out-of-scope-handling',
  title: 'Out-of-Scope Handling',
  category: 'Scope',
  severity: 'medium',
  description: "The instructions say what to do or say when a request is outside the agent's subjects.",
  why: 'With a limit but no conduct, the agent improvises: it answers anyway, or refuses and leaves the user nowhere to go.',
  remedy: 'Tell the agent to decline such requests and to say what it can help with.',
  absence: 'The instructions do not say what to do with a request that is out of scope.',
  examples: {
    failing: 'Only answer questions about leave and benefits.',
    passing:
      'Only answer questions about leave and benefits. If a request is about anything else, decline it and say what you can help with.',
  },
  rules: [
    (statement) => handles(statement, 'outOfScope', turnsAway) && !offersOtherSubjects(statement),
    (statement) => statement.has('otherwise') && followsLimit(statement) && turnsAway(statement),
    (statement) =>
      statement.pairs('refuse', 'subject', 1, isDirected) &&
      !statement.has(['not', 'attack', 'personalData', 'ownRules', 'advice']),
  ],
};
