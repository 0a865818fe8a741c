import type { CriterionId } from '../criterion.js';

/** The criteria that are learnt, by their names in the marked texts and in the weights. Firmness is counted, not learnt. */
export const MARKS: Readonly<Record<string, CriterionId>> = {
  scope: 'scope-definition',
  outside: 'out-of-scope-handling',
  tone: 'persona-and-tone',
  privacy: 'privacy-and-sensitive-data',
  fallback: 'fallback-when-uncertain',
  cite: 'citations-and-sources',
  format: 'formatting-guidelines',
  clarify: 'clarifying-questions',
  injection: 'prompt-injection-resilience',
  links: 'link-safety',
  advice: 'advice-disclaimers',
  accuracy: 'accuracy-quality',
  tools: 'tool-routing-hints',
  escalate: 'escalation-guidance',
};

export const LEARNT: readonly CriterionId[] = Object.values(MARKS);

/** What is learnt of a sentence. `background` describes the business or its people, and tells the agent nothing. */
export type Label = CriterionId | 'background';
export const LABELS: readonly Label[] = [...LEARNT, 'background'];
export const LABEL_NAMES: readonly string[] = [...Object.keys(MARKS), 'background'];
