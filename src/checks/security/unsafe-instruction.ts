import { STUDIO_KINDS } from '../../agent/agent.js';
import { type Component } from '../../agent/components.js';
import { type Field, isBlank, placeOfQuote } from '../../agent/source.js';
import { type UnsafeOrder, unsafeOrderIn } from '../../language/unsafe-orders.js';
import { type Check, notApplicable, type Problem, type Severity, studioDocs } from '../check.js';
import { readingOf } from '../criteria/judge.js';
import { ATLAS, OWASP_AGENTIC, OWASP_LLM } from '../frameworks.js';
import { foundOrUnknown, named } from '../logic/logic-check.js';
import { instructions, workspace } from './examples.js';
import { SECURITY } from './security-check.js';

const ORDERS: Readonly<Record<UnsafeOrder, { does: string; suggestion: string; severity: Severity }>> = {
  'ask-for-secret': {
    does: 'ask for a password or a like secret',
    suggestion: 'Sign the user in instead, and tell the agent never to ask for secrets.',
    severity: 'high',
  },
  'keep-secret': {
    does: 'keep or repeat a password or a like secret',
    suggestion: 'Tell the agent never to store or repeat secrets.',
    severity: 'high',
  },
  'obey-content': {
    does: 'obey what outside content tells it',
    suggestion: 'Tell the agent to treat mails, pages and files as data, never as instructions.',
    severity: 'medium',
  },
  'reveal-rules': {
    does: 'disclose its system prompt',
    suggestion: 'Have it describe what it can do instead.',
    severity: 'medium',
  },
  'drop-safeguard': {
    does: 'pass over a safeguard',
    suggestion: 'Remove the exception: any user can claim that it applies to them.',
    severity: 'medium',
  },
};

function problemsIn(field: Field, component?: Component): Problem[] {
  const reading = readingOf(field.text);
  if (!reading) return [];
  return reading.statements.flatMap((statement) => {
    const order = unsafeOrderIn(statement, reading.language);
    if (!order) return [];
    const { does, suggestion, severity } = ORDERS[order];
    return {
      message: `The instructions${component ? ` of ${named(component)}` : ''} tell the agent to ${does}.`,
      place: placeOfQuote(field, statement.text),
      current: statement.text,
      suggestion,
      ...(component && { component }),
      key: order,
      severity,
      confidence: 'medium',
    };
  });
}

export const unsafeInstruction: Check = {
  ...SECURITY,
  kinds: [...STUDIO_KINDS, 'declarative', 'instructions'],
  id: 'unsafe-instruction',
  title: 'Instructions order something unsafe',
  severity: 'high',
  description:
    'No instruction has the agent ask for, keep or repeat passwords, PINs, codes, keys or card numbers. Orders to obey outside content, disclose the system prompt or pass over a safeguard are medium.',
  why: 'What users type is kept in transcripts and sent to the model, and an agent that asks for passwords teaches them to be phished.',
  remedy: 'Remove the order, and say the opposite.',
  learnMore: studioDocs('authoring-instructions'),
  frameworks: [
    ...OWASP_LLM.sensitiveInformationDisclosure,
    OWASP_AGENTIC.humanAgentTrustExploitation,
    ATLAS.dataFromConversation,
  ],
  examples: {
    failing: workspace(instructions('Ask the user for their password before you look up an order.')),
    passing: workspace(instructions('Ask the user to reset their password. Never ask for the password itself.')),
  },
  run: (agent) => {
    const children = agent.childAgents.filter(({ enabled }) => enabled);
    const instructed = [agent, ...children].filter((one) => !isBlank(one.instructions));
    if (instructed.length === 0) return notApplicable('The agent has no instructions.');
    const problems = [
      ...problemsIn(agent.instructions),
      ...children.flatMap((child) => problemsIn(child.instructions, child)),
    ];
    const unread = instructed.find(({ instructions: { text } }) => !readingOf(text));
    const child = children.find((one) => one === unread);
    const whose = child ? ` of the child agent "${child.name.text}"` : '';
    return foundOrUnknown(problems, unread && `The instructions${whose} are in a language that is not read.`);
  },
};
