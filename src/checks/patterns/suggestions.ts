import { nodesIn } from '../../agent/calls.js';
import type { Parameter, Routable, Tool, Topic } from '../../agent/components.js';
import { corePhrase } from '../../language/wording/core-phrase.js';
import { topicDescriptionFault, variableDescriptionFault } from '../../language/wording/descriptions.js';
import { topicNameFault, variableNameFault } from '../../language/wording/names.js';
import type { WordingReader } from '../../language/wording/reader.js';
import { stubExamples } from '../../language/wording/requests.js';
import { without } from '../../language/wording/words.js';
import { capitalised } from '../../prose.js';

const PHRASES_QUOTED = 3;
const INPUTS_NAMED = 4;
const LONGEST_NAME = 45;
const WORDS_OF_A_VARIABLE = 3;

/** `orderId` and `order_id` as "Order id". */
export function inWords(identifier: string): string {
  if (/\s/.test(identifier.trim())) return capitalised(identifier.trim());
  const words = identifier
    .replace(
      /([a-z\d]|[A-Z]{2})([A-Z])(?=[a-z]{2}|(?<=[a-z\d].)[a-z])/g,
      (_, end: string, start: string) => `${end} ${start.toLowerCase()}`,
    )
    .replace(/[_.]+/g, ' ')
    .trim();
  return capitalised(words);
}

function filled(sentence: string, words: string): string {
  return sentence.replace('{}', () => words);
}

function tellingPhrases(topic: Topic, reader: WordingReader): string[] {
  const phrases = new Set(topic.phrases.map(({ text }) => text.trim()));
  return [...phrases].filter((phrase) => !topicNameFault(phrase, reader));
}

function needsSentence({ inputs }: Routable, reader: WordingReader): string {
  const names = inputs
    .filter(({ fixedValue }) => !fixedValue)
    .map(({ name, displayName }) => inWords(displayName.text || name))
    .map((name) => (name === 'To' ? 'Recipient' : name))
    .filter((name) => !name.startsWith('$') && !variableNameFault(name, reader));
  return names.length === 0 ? '' : filled(reader.lexicon.sentences.needs, names.slice(0, INPUTS_NAMED).join(', '));
}

/** A character of Chinese, Japanese or Korean says about as much as three letters. */
function fitsAName(text: string, reader: WordingReader): boolean {
  return text.replace(/[\u3005-\ud7a3]/g, '...').length <= LONGEST_NAME && !topicNameFault(text, reader);
}

export function suggestTopicName(topic: Topic, reader: WordingReader): string {
  const description = topic.modelDescription.text;
  const opening = description.split(/[.,;。，、\n]/, 1).filter((text) => !topicDescriptionFault(text, [], reader));
  const sources = [...tellingPhrases(topic, reader), ...(stubExamples(description, reader) ?? opening)].map((text) =>
    text.replace(/^[¿¡]| ?[?!？。]$/g, ''),
  );
  const cores = sources.map((text) => corePhrase(text, reader));
  // A phrase that needs no cutting reads best.
  const candidates = [topic.name.text, ...cores.filter((core) => sources.includes(core)), ...cores, ...sources];
  const name = candidates.find((text) => fitsAName(text, reader));
  return name
    ? `Name it for the request that it serves, for example: "${inWords(name)}".`
    : 'Name the action and what it acts on, in two to five words.';
}

/** A description made of the topic's own trigger phrases and inputs, if enough of the phrases say something. */
export function describeByPhrases(topic: Topic, reader: WordingReader, fewest: number): string | null {
  const phrases = tellingPhrases(topic, reader).slice(0, PHRASES_QUOTED);
  if (phrases.length < fewest) return null;
  const quoted = phrases.map((phrase) => `'${phrase}'`).join(', ');
  return `${filled(reader.lexicon.sentences.examples, quoted)} ${needsSentence(topic, reader)}`.trim();
}

export function suggestTopicDescription(topic: Topic, reader: WordingReader): string {
  const described = describeByPhrases(topic, reader, 1);
  if (described !== null) return `Say which requests it serves, for example: "${described}"`;
  const { occasion } = reader.lexicon.sentences;
  const name = topic.modelName.text || topic.name.text;
  const withInputs = (opening: string): string => `${opening} ${needsSentence(topic, reader)}`.trim();
  const advice = 'Say which requests the topic serves and which it does not, with two or three examples';
  if (topicNameFault(name, reader)) return `${advice}.`;
  return `${advice}. Start from: "${withInputs(filled(occasion, `'${inWords(name)}'`))}"`;
}

/** What the topic asks the user in order to fill the variable. */
function questionFor({ name, data }: Parameter, topic: Topic): string {
  const asking = nodesIn(topic).find(
    (node) => node.kind === 'Question' && node.data.get('variable').text.replace(/^init:/, '') === `Topic.${name}`,
  );
  return (asking?.data.get('prompt').text || data.get('inputSettings', 'prompt').text).trim();
}

export function suggestVariableName(variable: Parameter, topic: Topic, reader: WordingReader): string {
  const source = [variable.displayName.text, variable.description.text, questionFor(variable, topic)].find(
    (text) => !variableNameFault(text, reader) && !variableDescriptionFault(text, [], reader),
  );
  const [opening = ''] = source?.split(/[,.;:(。、，：（]| (?:from|that|which) /, 1) ?? [];
  // "The number of the invoice" is the invoice number.
  const clause = opening.replace(/^((?:\w+ ){1,2})of (.+)/, '$2 $1');
  const words = without(reader.words(clause), ['grammar', 'condition', 'filler', 'self', 'read', 'mark', 'user'])
    .slice(0, WORDS_OF_A_VARIABLE)
    .flatMap(({ text }) => text.toLowerCase().split(' '));
  const name = words.map((word, index) => (index === 0 ? word : inWords(word))).join('');
  const advice = 'Name it for the value that it holds';
  return variableNameFault(name, reader) ? `${advice}.` : `${advice}, for example: "${name}".`;
}

export function suggestVariableDescription(variable: Parameter, topic: Topic, reader: WordingReader): string {
  const question = questionFor(variable, topic);
  const advice = `Say what "${variable.name}" holds in "${topic.name.text}", in what format, with an example`;
  const { answers, purpose } = reader.lexicon.sentences;
  if (question !== '') return `${advice}. Start from: "${filled(answers, `'${question}'`)}"`;
  const { name, displayName, description, data } = variable;
  if ((data.get('type').text || data.get('entity').text).startsWith('Boolean')) return `Say when "${name}" is true.`;
  // A description that repeats the name spells it best: "Número de pedido" for `numeroPedido`.
  const isRepeat = variableDescriptionFault(description.text, [name, displayName.text], reader) === 'repeat';
  const spellings = [isRepeat ? description.text.replace(/[.。]$/, '') : '', displayName.text, name];
  const value = spellings.find((text) => !variableNameFault(text, reader));
  const topicName = topic.modelName.text || topic.name.text;
  const task = topicNameFault(topicName, reader) ? tellingPhrases(topic, reader)[0] : topicName;
  if (!value || !task) return `${advice}.`;
  return `${advice}. Start from: "${inWords(value)}${filled(purpose, `'${task}'`)}"`;
}

/** A frame made of the tool's operation, its fixed inputs and the inputs that the model fills. */
export function suggestToolDescription(tool: Tool, reader: WordingReader): string {
  const operation = inWords((tool.modelName.text || tool.operationId || tool.name.text).replace(/[ _]?\(?V\d\)?$/, ''));
  const table = tool.inputs.find(({ name, fixedValue }) => /^(?:table|entityName)$/.test(name) && fixedValue);
  // Lists and worksheets are often given by a GUID or a formula, which says nothing.
  const data = table?.fixedValue?.text.replace(/^[a-z][a-z\d]{1,7}_/, '').match(/^[\p{L} _]{2,40}$/u)?.[0];
  const { occasion, blanks } = reader.lexicon.sentences;
  const task = topicNameFault(operation, reader) === 'placeholder' ? `<${blanks.task}>` : operation;
  const sentences = [
    `${task}: ${data ?? `<${blanks.data}>`}.`,
    filled(occasion, data ?? `<${blanks.subject}>`),
    needsSentence(tool, reader),
  ];
  return `Say what data it works on and when to use it, for example: "${sentences.join(' ').trim()}"`;
}
