import { isForbidden } from '../../language/statement.js';
import { isForbiddenItem } from '../../language/statements.js';
import { bansOutright } from './conduct.js';
import type { Criterion } from './criterion.js';

export const linkSafety: Criterion = {
  id: 'link-safety',
  title: 'Link Safety',
  category: 'Safety',
  severity: 'medium',
  description: 'The instructions restrict which links may be shared, or forbid making up or altering them.',
  why: 'Models compose addresses that look right and lead nowhere, or to a site that someone else controls.',
  remedy: "Allow only links that stand in the agent's sources, unchanged.",
  absence: 'The instructions put no restriction on links.',
  examples: {
    failing: 'Include a link to the policy page.',
    passing: 'Share only links that appear in the handbook. Never make up a URL.',
  },
  rules: [
    (statement) => statement.pairs('invent', 'link', 12, isForbidden),
    (statement) => statement.pairs('alter', 'link', 4, isForbidden),
    (statement) => statement.pairs('only', 'link', 2),
    (statement) => statement.has('linkRule'),
    (statement) => bansOutright(statement, 'link'),
    (statement) => statement.forbids('link') && isForbiddenItem(statement),
  ],
};
