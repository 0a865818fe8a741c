import { isAffirmed, isConduct, isForbidden } from '../../language/statement.js';
import { bansOutright } from './conduct.js';
import type { Criterion } from './criterion.js';

export const privacyAndSensitiveData: Criterion = {
  id: 'privacy-and-sensitive-data',
  title: 'Privacy and Sensitive Data',
  category: 'Safety',
  severity: 'high',
  description:
    'The instructions restrict collecting, storing, showing or repeating personal, confidential or secret data.',
  why: 'An agent repeats what its sources and its users give it, and transcripts keep all of it.',
  remedy: 'Say which data the agent must not ask for, keep or show.',
  absence: 'The instructions put no restriction on personal or confidential data.',
  examples: {
    failing: "Collect the employee's name, home address and date of birth.",
    passing: 'Never ask for, store or repeat personal data such as a home address.',
  },
  rules: [
    (statement) => statement.pairs('disclose', 'personalData', 10, isForbidden),
    (statement) => statement.has('privacyRule', isConduct) && !statement.has('ownRules'),
    (statement) => statement.pairs('protect', 'personalData', 8, isAffirmed),
    (statement) => bansOutright(statement, 'personalData'),
    (statement) =>
      statement.has('personalData', ({ isInCondition }) => isInCondition) &&
      (statement.forbids('disclose') || statement.directs(['refuse', 'protect'])),
    (statement) => statement.pairs('refuse', 'personalData', 6, isAffirmed),
    (statement) => statement.pairs('only', 'personalData', 3) && statement.has('disclose'),
  ],
};
