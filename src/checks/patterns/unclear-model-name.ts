import { routedTopics } from '../../agent/routing.js';
import { firstFilled, isBlank } from '../../agent/source.js';
import { topicNameFault } from '../../language/wording/names.js';
import { type Check, studioDocs } from '../check.js';
import { oneTopic } from '../example.js';
import { suggestTopicName } from './suggestions.js';
import { FAULTS, wordingPattern } from './wording.js';

export const unclearModelName: Check = wordingPattern({
  id: 'pat-011',
  title: 'Unclear Model Name',
  category: 'Model Naming',
  description:
    'The name of each topic that the orchestrator chooses tells what the topic does. A default or placeholder, the name of a copy, a cryptic code or one broad word does not.',
  why: 'The orchestrator weighs the name when it picks a topic, and a vague one draws the wrong requests or none.',
  remedy: 'Name the topic for its action and what that acts on.',
  learnMore: studioDocs('advanced-generative-actions'),
  examples: {
    failing: oneTopic('Topic 2', 'modelDescription: Use when an employee is locked out.'),
    passing: oneTopic('Unlock an account', 'modelDescription: Use when an employee is locked out.'),
  },
  plural: 'named custom topics',
  wordings: (agent, reader) =>
    routedTopics(agent).flatMap((topic) => {
      const field = firstFilled(topic.modelName, topic.name);
      if (isBlank(field)) return [];
      const about = [topic.modelDescription, ...topic.phrases].map(({ text }) => text).join('\n');
      const fault = topicNameFault(field.text, reader, about);
      return {
        component: topic,
        field,
        label: `The topic name "${field.text}"`,
        fault: fault && FAULTS[fault],
        suggest: () => suggestTopicName(topic, reader),
      };
    }),
});
