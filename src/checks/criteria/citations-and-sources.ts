import type { Mention } from '../../language/clauses.js';
import { isAffirmed, isDirected, isNegated, type Statement } from '../../language/statement.js';
import { limitsLinks } from './conduct.js';
import type { Criterion } from './criterion.js';

/** The words that look like a citation only say which links are allowed. */
function describesLinks(statement: Statement, cite: Mention): boolean {
  return limitsLinks(statement) && statement.has('link', ({ from }) => cite.from <= from && from <= cite.to + 2);
}

export const citationsAndSources: Criterion = {
  id: 'citations-and-sources',
  title: 'Citations and Sources',
  category: 'Quality',
  severity: 'medium',
  description: 'The instructions require naming, citing or linking the source of an answer.',
  why: 'Users cannot check an answer, or see that it is out of date, unless they know where it came from.',
  remedy: 'Tell the agent to name the document and section behind each answer.',
  absence: 'The instructions do not ask for the source of an answer.',
  examples: {
    failing: 'Use the policy documents as your sources.',
    passing: 'Cite the policy document and section behind every answer.',
  },
  rules: [
    (statement) =>
      statement.has('cite', (cite) => isAffirmed(cite) && !describesLinks(statement, cite)) &&
      !statement.pairs('give', 'cite', 6, isNegated),
    (statement) =>
      statement.pairs('give', 'reference', 3, isDirected) &&
      statement.has('reference', (reference) => !statement.precedes('basis', reference, 2)) &&
      !statement.pairs(['use', 'only'], 'reference', 2) &&
      !limitsLinks(statement) &&
      !statement.forbids('reference'),
    // "Never omit the source."
    (statement) =>
      statement.pairs(['omit', 'omitted'], 'reference', 3, isNegated) &&
      statement.has('reference', (source) => isAffirmed(source) && source.isAtEdge),
  ],
};
