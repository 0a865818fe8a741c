import type { Agent } from '../../agent/agent.js';
import type { Routable } from '../../agent/components.js';
import { memoised } from '../../agent/memoised.js';
import { routedTools, routedTopics } from '../../agent/routing.js';
import type { Field } from '../../agent/source.js';
import type { DescriptionFault } from '../../language/wording/descriptions.js';
import type { NameFault } from '../../language/wording/names.js';
import { WordingReader } from '../../language/wording/reader.js';
import { type Check, type CheckStatus, found, needsJudge, type Outcome, type Problem } from '../check.js';
import type { Point, Question, Ruling } from '../question.js';
import { inspectRouted, nameOf, type PatternStory, pattern } from './pattern.js';

/** One name or description under review. */
export interface Wording {
  component: Routable;
  variable?: string;
  field: Field;
  /** How a message about it opens: `The description of topic "Orders"`. */
  label: string;
  /** How that message goes on, or null when the text is clear. */
  fault: string | null;
  suggest: () => string;
}

interface WordingStory extends Omit<PatternStory, 'run'> {
  /** What the orchestrator must have for the check to apply. */
  plural: string;
  /** A model must see the other texts too: as `siblings` to tell it from, or to name the one that `pairs` with it. */
  compares?: 'siblings' | 'pairs';
  wordings: (agent: Agent, reader: WordingReader) => Wording[];
}

export const FAULTS: Readonly<Record<NameFault | DescriptionFault, string>> = {
  placeholder: 'is a default or a placeholder',
  copy: 'marks a copy, and does not say how it differs from the original',
  code: 'is a code that only its author can read',
  broad: 'is too broad to tell what is meant',
  unrelated: "reads like a nickname: nothing in the topic's description or trigger phrases relates to it",
  repeat: 'only repeats the name',
  generic: 'could be said of anything',
};

export const readerOf: (agent: Agent) => WordingReader = memoised((agent: Agent) => {
  const topics = routedTopics(agent);
  const routed = [...topics, ...routedTools(agent)];
  const fields = [
    ...routed.flatMap(({ name, modelDescription }) => [name, modelDescription]),
    ...topics.flatMap(({ phrases }) => phrases),
  ];
  const wording = fields.map(({ text }) => text).join('\n');
  return new WordingReader({ wording, instructions: agent.instructions.text, declared: agent.language });
});

export function namesOf({ modelName, name }: Routable): string[] {
  return [modelName.text, name.text].filter((text) => text.trim() !== '');
}

function verdictOn({ fault }: Wording): CheckStatus {
  return fault ? 'fail' : 'pass';
}

function statusOf(wording: Wording, reader: WordingReader): CheckStatus {
  return reader.canRead(wording.field.text) ? verdictOn(wording) : 'not-assessed';
}

function problemOf({ component, variable, field, label, fault, suggest }: Wording): Problem {
  return {
    message: `${label} ${fault}.`,
    place: field.place,
    current: field.text,
    suggestion: suggest(),
    component,
    variable,
  };
}

function outcomeOf(wordings: readonly Wording[], statusFor: (wording: Wording) => CheckStatus): Outcome {
  const problems = wordings.filter((wording) => statusFor(wording) === 'fail').map(problemOf);
  const foreign = problems.length === 0 && wordings.some((wording) => statusFor(wording) === 'not-assessed');
  return foreign ? needsJudge('some names or descriptions') : found(problems);
}

function asRuled(wording: Wording, { verdict, reason, rewrite }: Ruling, other?: Wording): Wording {
  if (verdict === 'pass') return { ...wording, fault: null };
  const fault = other ? `overlaps that of ${nameOf(other.component)}` : 'is unclear';
  return {
    ...wording,
    fault: `${fault}: ${reason.replace(/[.。]$/, '')}`,
    suggest: rewrite ? () => `Replace it, for example with: "${rewrite}"` : wording.suggest,
  };
}

function pointOf({ label, component, variable, field }: Wording, builtIn: CheckStatus): Point {
  const context: Record<string, string> = variable === undefined ? {} : { variable };
  const texts = { component: component.name.text, ...context, text: field.text };
  return { label, texts, quotable: field.text, builtIn };
}

function questionOn(story: WordingStory, agent: Agent): Question {
  const reader = readerOf(agent);
  const all = story.wordings(agent, reader);
  // A blank needs no second opinion.
  const asked = all.filter(({ field }) => field.text.trim() !== '');
  const byName = new Map(asked.map((wording) => [wording.component.name.text.trim(), wording]));
  const otherOf = (wording: Wording, { other }: Ruling): Wording | undefined =>
    story.compares === 'pairs' && byName.get(other) !== wording ? byName.get(other) : undefined;
  const points = new Map(
    asked.map((wording) => {
      const accepts = (ruling: Ruling): boolean =>
        story.compares !== 'pairs' || ruling.verdict === 'pass' || otherOf(wording, ruling) !== undefined;
      return [{ ...pointOf(wording, statusOf(wording, reader)), accepts }, wording];
    }),
  );
  const siblings = asked.map(({ component, field }) => ({ component: component.name.text, text: field.text }));
  return {
    test: [
      story.description,
      "Judge the item's `text`. For a fail, `rewrite` is a replacement for it.",
      story.compares === 'pairs' ? 'For a fail, `other` is the `component` in the material that it overlaps.' : '',
    ].join(' '),
    material: story.compares ? { siblings } : {},
    points: [...points.keys()],
    grades: ['pass', 'fail'],
    mustQuote: 'fail',
    conclude: (rulings) => {
      const ruled = new Map<Wording, Wording>();
      for (const [point, wording] of points) {
        const ruling = rulings.get(point);
        if (!ruling || (ruling.verdict === 'pass' && ruled.has(wording))) continue;
        const other = ruling.verdict === 'fail' ? otherOf(wording, ruling) : undefined;
        ruled.set(wording, asRuled(wording, ruling, other));
        // An overlap is reported on both topics.
        if (other && !ruled.get(other)?.fault) ruled.set(other, asRuled(other, { ...ruling, rewrite: '' }, wording));
      }
      const decided = new Set(ruled.values());
      return outcomeOf(
        all.map((wording) => ruled.get(wording) ?? wording),
        (wording) => (decided.has(wording) ? verdictOn(wording) : statusOf(wording, reader)),
      );
    },
  };
}

/** A pattern that judges what names or descriptions say. */
export function wordingPattern(story: WordingStory): Check {
  const { plural, wordings, compares: _, ...rest } = story;
  return pattern({
    ...rest,
    run: (agent) => {
      const hasRouted = routedTopics(agent).length + routedTools(agent).length > 0;
      const all = hasRouted ? wordings(agent, readerOf(agent)) : [];
      return inspectRouted(agent, plural, all, () => outcomeOf(all, (wording) => statusOf(wording, readerOf(agent))));
    },
    question: ({ agent }) => questionOn(story, agent),
  });
}
