import { counted, listed } from '../prose.js';
import { allFindings, isFurther, isUnassessed } from './findings.js';
import type { Review } from './record.js';

type Summarised = Pick<Review, 'agent' | 'scores' | 'gate' | 'checks' | 'issues' | 'childAgents'>;

const NAMED = 3;

function inAList(items: readonly string[]): string {
  const named = items.length > NAMED + 1 ? [...items.slice(0, NAMED), `${items.length - NAMED} more`] : items;
  return listed(named);
}

export function verdictSentence({ agent, scores, gate }: Summarised): string {
  if (isUnassessed({ agent, gate, scores })) return `${agent.name} was not assessed, so it has no score.`;
  const score = scores.overall === null ? 'has no overall score' : `scores ${scores.overall} of 100 (${scores.label})`;
  return `${agent.name} ${gate.passed ? 'passes' : 'fails'} the gate and ${score}.`;
}

function gravestSentence({ checks }: Summarised): string {
  const open = allFindings(checks).filter(({ check, finding }) => check.family !== 'criterion' && !finding.waiver);
  const weighty = open.filter(({ finding }) => finding.severity !== 'low');
  const gravest = weighty.find(({ check, finding }) => isFurther(check) && finding.severity === 'high') ?? weighty[0];
  if (!gravest) return open.length === 0 ? '' : `It has ${counted(open.length, 'minor finding')}.`;
  const others = [
    ...new Set(
      weighty
        .filter(({ check }) => check !== gravest.check && check.family !== 'declarative')
        .map(({ check }) => check.title),
    ),
  ];
  const rest = others.length === 0 ? '' : ` Also found: ${inAList(others)}.`;
  return `The most significant finding: ${gravest.finding.message}${rest}`;
}

function instructionsSentence({ checks }: Summarised): string {
  const criteria = checks.filter(({ family }) => family === 'criterion');
  const unmet = criteria.filter(({ findings }) => findings.length > 0);
  const met = criteria.filter(({ status }) => status === 'pass').length;
  if (met + unmet.length === 0) return '';
  const gaps = [...new Set(allFindings(unmet).map(({ check }) => check.title))];
  const lacking = gaps.length === 0 ? '' : `; they lack ${inAList(gaps)}`;
  return `The instructions meet ${met} of ${criteria.length} criteria${lacking}.`;
}

function gradesSentence({ checks }: Summarised): string {
  const criteria = checks.filter(({ family, status }) => family === 'declarative' && !status.startsWith('not-'));
  const met = criteria.filter(({ status }) => status === 'pass').length;
  return criteria.length === 0 ? '' : `It passes ${met} of the ${criteria.length} quality criteria that were graded.`;
}

function childrenSentence({ childAgents }: Summarised): string {
  const scores = childAgents.flatMap(({ instructionScore }) => instructionScore ?? []);
  const weakest = childAgents.find(({ instructionScore }) => instructionScore === Math.min(...scores));
  if (!weakest) return '';
  const which = childAgents.length === 1 ? 'Its child agent' : 'Its weakest child agent';
  return `${which}, "${weakest.name}", scores ${weakest.instructionScore} on instructions, which is not counted.`;
}

function unknownSentence({ checks }: Summarised): string {
  const unknown = checks.filter(({ status }) => status === 'not-assessed');
  if (unknown.length === 0) return '';
  const cause = unknown.find(({ family }) => family === 'criterion' || family === 'declarative')?.reason ?? '';
  return `${counted(unknown.length, 'check')} could not be assessed. ${cause}`.trim();
}

export function summarise(review: Summarised): string {
  const sentences = [
    verdictSentence,
    gravestSentence,
    instructionsSentence,
    gradesSentence,
    childrenSentence,
    unknownSentence,
  ];
  return sentences
    .map((sentence) => sentence(review))
    .filter(Boolean)
    .join(' ');
}
