import type { Agent } from '../../agent/agent.js';
import { memoised } from '../../agent/memoised.js';
import { descriptionOf } from '../../agent/skills.js';
import { findOverlaps } from '../../language/wording/overlap/index.js';
import { WordingReader } from '../../language/wording/reader.js';
import type { Check } from '../check.js';
import { agentWithSkills } from './example.js';
import { isStockTemplate } from './instructions.js';
import { comparingSkills } from './question.js';
import { activeSkills, skillCheck } from './skill-check.js';

const WORDS_NAMED = 6;
const TRACKING = { name: 'track-order', description: 'Shows the delivery status of an order.' };

export const skillReaderOf: (agent: Agent) => WordingReader = memoised((agent: Agent) => {
  const wording = agent.skills.map((skill) => descriptionOf(skill).text).join('\n');
  return new WordingReader({ wording, instructions: agent.instructions.text, declared: agent.language });
});

const overlapsOf = memoised((agent: Agent) => {
  const items = activeSkills(agent)
    .filter((skill) => !isStockTemplate(skill))
    .map((skill) => ({ skill, name: skill.name.text, description: descriptionOf(skill).text }));
  const overlaps = items.length < 2 ? [] : [...findOverlaps(items, skillReaderOf(agent))];
  return new Map(overlaps.map(([{ skill }, overlap]) => [skill, overlap]));
});

export const overlap: Check = skillCheck({
  id: 'skill-overlap',
  title: 'Overlapping skills',
  category: 'Skill set',
  severity: 'medium',
  description: "No two of an agent's skills claim the same request in their descriptions.",
  why: 'The same request then gets now the one procedure and now the other.',
  remedy: 'Merge the skills, or say in each description which requests belong to the other.',
  examples: {
    failing: agentWithSkills(TRACKING, {
      name: 'order-status',
      description: 'Checks the shipping status of a purchase.',
    }),
    passing: agentWithSkills(TRACKING, { name: 'cancel-order', description: 'Cancels an order before delivery.' }),
  },
  question: comparingSkills({
    test: 'Fail a skill when an ordinary request fits its description and that of another equally well, or when both do the same job. Skills that are steps of one task, or share only a subject, pass.',
    textOf: (skill) => descriptionOf(skill).text,
    verb: 'overlaps',
    withItself: false,
  }),
  inspect: (skill, agent) => {
    const found = overlapsOf(agent).get(skill);
    if (!found) return [];
    const { other, shared } = found;
    const common =
      'request' in shared
        ? `list the request "${shared.request}"`
        : `rest on "${shared.words.slice(0, WORDS_NAMED).join('", "')}"`;
    const { text, place } = descriptionOf(skill);
    const suggestion = `Merge it with "${other.name}", or say what sets it apart.`;
    return [
      { message: `overlaps "${other.name}": both ${common}.`, place, current: text, suggestion, confidence: 'medium' },
    ];
  },
});
