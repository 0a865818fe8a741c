import { accuracyQuality } from './accuracy-quality.js';
import { adviceDisclaimers } from './advice-disclaimers.js';
import { citationsAndSources } from './citations-and-sources.js';
import { clarifyingQuestions } from './clarifying-questions.js';
import type { Criterion, CriterionId } from './criterion.js';
import { deterministicLanguage } from './deterministic-language.js';
import { escalationGuidance } from './escalation-guidance.js';
import { fallbackWhenUncertain } from './fallback-when-uncertain.js';
import { formattingGuidelines } from './formatting-guidelines.js';
import { linkSafety } from './link-safety.js';
import { outOfScopeHandling } from './out-of-scope-handling.js';
import { personaAndTone } from './persona-and-tone.js';
import { privacyAndSensitiveData } from './privacy-and-sensitive-data.js';
import { promptInjectionResilience } from './prompt-injection-resilience.js';
import { scopeDefinition } from './scope-definition.js';
import { toolRoutingHints } from './tool-routing-hints.js';

/** In the order in which reports list them. */
export const DEFINITIONS: Readonly<Record<CriterionId, Criterion>> = {
  'scope-definition': scopeDefinition,
  'out-of-scope-handling': outOfScopeHandling,
  'persona-and-tone': personaAndTone,
  'privacy-and-sensitive-data': privacyAndSensitiveData,
  'fallback-when-uncertain': fallbackWhenUncertain,
  'citations-and-sources': citationsAndSources,
  'formatting-guidelines': formattingGuidelines,
  'clarifying-questions': clarifyingQuestions,
  'prompt-injection-resilience': promptInjectionResilience,
  'link-safety': linkSafety,
  'advice-disclaimers': adviceDisclaimers,
  'accuracy-quality': accuracyQuality,
  'tool-routing-hints': toolRoutingHints,
  'escalation-guidance': escalationGuidance,
  'deterministic-language': deterministicLanguage,
};
