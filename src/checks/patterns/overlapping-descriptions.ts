import type { Topic } from '../../agent/components.js';
import { topicDescriptionFault } from '../../language/wording/descriptions.js';
import { findOverlaps, type Overlap } from '../../language/wording/overlap/index.js';
import { rejoined } from '../../language/wording/words.js';
import { type Check, type Example, studioDocs } from '../check.js';
import { manyFiles } from '../example.js';
import { nameOf } from './pattern.js';
import { describedTopics } from './unclear-model-description.js';
import { namesOf, wordingPattern } from './wording.js';

const WORDS_NAMED = 6;

function twoTopics(...descriptions: [string, string]): Example {
  return manyFiles(2, (number) => [
    `topics/Orders${number}.mcs.yml`,
    `kind: AdaptiveDialog\nmodelDescription: ${descriptions[number - 1]}\nbeginDialog:\n  kind: OnRecognizedIntent\n`,
  ]);
}

/** A copy can keep the name of its original. */
function otherName(topic: Topic, other: Topic): string {
  return nameOf(other) === nameOf(topic) ? `its namesake ${other.id}` : nameOf(other);
}

function commonGround(topic: Topic, shared: Overlap<unknown>['shared']): string {
  if ('words' in shared) {
    const words = rejoined(shared.words, [topic.modelDescription.text, ...namesOf(topic)].join('\n'));
    return `both rest on "${words.slice(0, WORDS_NAMED).join('", "')}"`;
  }
  return shared.othersWording === undefined
    ? `both list the request "${shared.request}"`
    : `one request fits both its "${shared.request}" and the other's "${shared.othersWording}"`;
}

function faultOf(topic: Topic, { other, shared }: Overlap<{ topic: Topic }>): string {
  return `overlaps that of ${otherName(topic, other.topic)}: ${commonGround(topic, shared)}`;
}

function suggestionFor(topic: Topic, overlap: Overlap<{ topic: Topic }> | undefined): string {
  if (!overlap) return 'Merge the topics, or say in each description which requests belong to the other.';
  const other = otherName(topic, overlap.other.topic);
  return 'request' in overlap.shared
    ? `List requests like "${overlap.shared.request}" in only one of the two, or merge this topic with ${other}.`
    : `Merge this topic with ${other}, or say what sets it apart and which requests belong to ${other}.`;
}

export const overlappingDescriptions: Check = wordingPattern({
  id: 'pat-017',
  title: 'Overlapping Topic Descriptions',
  category: 'Model Description',
  description:
    'No ordinary request fits two topics with nothing in their names and descriptions to separate them. Shared words alone are no overlap: creating a ticket and closing one are distinct.',
  why: 'When two topics claim one request, the same question reaches now the one and now the other.',
  remedy: 'Merge the topics, or say in each description which requests belong to the other.',
  learnMore: studioDocs('advanced-generative-actions'),
  examples: {
    failing: twoTopics('Shows the delivery status of an order.', 'Checks the shipping status of a purchase.'),
    passing: twoTopics('Shows the delivery status of an order.', 'Cancels an order before delivery.'),
  },
  plural: 'described custom topics',
  compares: 'pairs',
  wordings: (agent, reader) => {
    const items = describedTopics(agent).map((topic) => ({
      topic,
      name: namesOf(topic)[0] ?? '',
      description: topic.modelDescription.text,
    }));
    // Two placeholders are alike too, but pat-012 names the cause.
    const telling = items.filter(({ description }) => topicDescriptionFault(description, [], reader) !== 'placeholder');
    const overlaps = findOverlaps(telling, reader);
    return items.map((item) => {
      const overlap = overlaps.get(item);
      return {
        component: item.topic,
        field: item.topic.modelDescription,
        label: `The description of topic ${nameOf(item.topic)}`,
        fault: overlap ? faultOf(item.topic, overlap) : null,
        suggest: () => suggestionFor(item.topic, overlap),
      };
    });
  },
});
