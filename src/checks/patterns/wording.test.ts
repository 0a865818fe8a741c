import { expect, test } from 'vitest';
import { resultOf, reviewOf } from '../../../test/support/agents.js';
import { findOverlaps } from '../../language/wording/overlap/index.js';
import { WordingReader } from '../../language/wording/reader.js';
import { inWords } from './suggestions.js';

const file = (path, name, keys) => ({
  [path]: JSON.stringify({ 'mcs.metadata': { componentName: name }, ...keys }, null, 2),
});
const topic = (name, keys = {}, trigger = {}) =>
  file(`topics/${name}.mcs.yml`, name, {
    kind: 'AdaptiveDialog',
    ...keys,
    beginDialog: { kind: 'OnRecognizedIntent', ...trigger },
  });
const tool = (name, modelDescription, keys = {}) =>
  file(`actions/${name}.mcs.yml`, name, {
    kind: 'TaskDialog',
    modelDescription,
    action: { kind: 'InvokeConnectorTaskAction' },
    ...keys,
  });
const findingsOf = async (id, files) => (await resultOf(id, files)).findings;
const suggestionOf = async (id, files) => (await findingsOf(id, files))[0].suggestion;

test.each([
  ['orderId', 'Order id'],
  ['POSDeviceName', 'POS device name'],
  ['orderIDs', 'OrderIDs'],
  ['Search SharePoint', 'Search SharePoint'],
])('%s reads as %s', (identifier, words) => expect(inWords(identifier)).toBe(words));

test("a topic's replacements come from its phrases and inputs, in its language", async () => {
  const files = topic(
    'Tema 1',
    { modelDescription: 'Pendiente', inputs: [{ propertyName: 'numeroPedido' }] },
    { intent: { triggerQueries: ['ayuda', '¿dónde está mi pedido?', 'el estado de la entrega'] } },
  );
  expect(await suggestionOf('pat-011', files)).toContain('"Estado de la entrega"');
  expect(await suggestionOf('pat-012', files)).toMatch(
    /tema .*'¿dónde está mi pedido\?', 'el estado de la entrega'.*Numero pedido/,
  );
});

test.each([
  ['', ['I want to take a day off', 'book a holiday'], 'Book a holiday'],
  ['', ['I need to renew my parking permit'], 'Renew my parking permit'],
  ['Use when staff want to book a meeting room.', [], 'Book a meeting room'],
  ['Lets the customer cancel a subscription before it renews.', [], 'Cancel a subscription'],
  ['', ['出張の経費を申請したいです'], '出張の経費を申請'],
])('a suggested name is the core of %j or %j', async (modelDescription, triggerQueries, name) => {
  const files = topic('Untitled', { modelDescription }, { intent: { triggerQueries } });
  expect(await suggestionOf('pat-011', files)).toContain(`"${name}"`);
});

test.each([
  ['The number of the invoice, such as F-1234', 'invoiceNumber', 'Pay an invoice'],
  ['The order number from the confirmation email', 'orderNumber', 'Track an order'],
  ['請求書の番号（例：F-1234）', '請求書番号', '請求書の支払い'],
])('a variable described as %s could be called %s', async (description, name, topicName) => {
  const files = topic(topicName, { inputs: [{ propertyName: 'Var1', description }] });
  expect(await suggestionOf('pat-013', files)).toContain(`"${name}"`);
});

test("the blanks in a tool's replacement are in the agent's language", async () => {
  const files = tool('Enviar um email', 'Esta operação envia uma mensagem de email para o usuário com os anexos.');
  expect(await suggestionOf('pat-018', files)).toContain('<quais dados>');
});

test("a variable's replacements come from the question that fills it", async () => {
  const actions = [
    { kind: 'Question', id: 'q', variable: 'init:Topic.Var1', prompt: 'What is your booking reference?' },
  ];
  const files = topic('Rebook a flight', { inputs: [{ propertyName: 'Var1', description: 'A string' }] }, { actions });
  expect(await findingsOf('pat-013', files)).toMatchObject([
    { variable: 'Var1', suggestion: expect.stringContaining('"bookingReference"') },
  ]);
  expect(await suggestionOf('pat-014', files)).toContain('What is your booking reference?');
});

test.each([
  ['Rebook a flight', '"Travel date for the task \'Rebook a flight\'. Format: <format>. Example: <value>."'],
  ['Topic 2', 'in what format, with an example.'],
])("without a question, a variable's description starts from its name and its topic's: %s", async (name, ending) => {
  const files = topic(name, { inputs: [{ propertyName: 'travelDate', description: 'A string' }] });
  expect((await suggestionOf('pat-014', files)).slice(-ending.length)).toBe(ending);
});

test.each([
  [{ propertyName: 'dateTravel', description: 'The date of travel.' }, '"The date of travel for the task'],
  [
    { propertyName: 'isUrgent', description: 'Urgent', entity: 'BooleanPrebuiltEntity' },
    'Say when "isUrgent" is true.',
  ],
])("a variable's draft keeps the maker's spelling, and a Boolean has no format: %j", async (input, draft) => {
  expect(await suggestionOf('pat-014', topic('Rebook a flight', { inputs: [input] }))).toContain(draft);
});

test("a tool's replacement comes from its operation and inputs", async () => {
  const inputs = [
    { kind: 'ManualTaskInput', propertyName: 'entityName', value: 'cr123_invoices' },
    { kind: 'AutomaticTaskInput', propertyName: 'supplierName' },
  ];
  expect(await suggestionOf('pat-018', tool('List rows', 'List rows from a table.', { inputs }))).toContain(
    '"List rows: invoices. Use it when the user asks about invoices. It needs these details: Supplier name."',
  );
});

test('a blank or shared tool description is a gap, unless only a topic calls the tool', async () => {
  const same = 'Lists unpaid invoices.';
  const files = {
    ...tool('A', same),
    ...tool('B', same),
    ...tool('C', ''),
    ...tool('D', '', { triggerCondition: false }),
  };
  expect((await findingsOf('pat-018', files)).map(({ message }) => message)).toEqual([
    'The description of tool "A" is the same as that of "B".',
    'The description of tool "B" is the same as that of "A".',
    'The description of tool "C" is blank.',
  ]);
});

test('an overlap names the other topic and what the two share, until one rules it out', async () => {
  const first = topic('Returns', { modelDescription: 'For requests such as "refund my order" or "wrong size".' });
  const second = (more) =>
    topic('Billing', { modelDescription: `For requests such as "reimburse my purchase".${more}` });
  expect((await findingsOf('pat-017', { ...first, ...second('') })).map(({ message }) => message)).toEqual([
    'The description of topic "Billing" overlaps that of "Returns": one request fits both its "reimburse my purchase" and the other\'s "refund my order".',
    'The description of topic "Returns" overlaps that of "Billing": one request fits both its "refund my order" and the other\'s "reimburse my purchase".',
  ]);
  expect(await findingsOf('pat-017', { ...first, ...second(' Do not use it for a wrong size.') })).toEqual([]);
});

test('two topics are said to list one request only when both spell it alike', async () => {
  const files = {
    ...topic('Returns', { modelDescription: 'For "Refund my order" or "wrong size".' }),
    ...topic('Billing', { modelDescription: 'For "refund my order" or "VAT number".' }),
  };
  expect((await findingsOf('pat-017', files))[0].message).toContain('both list the request "refund my order"');
});

test.each([
  [
    'Du hilfst bei Fragen zur IT.',
    'Für "Drucker druckt" oder "Toner".',
    'Für "Drucker druckt nicht" oder "Papierstau".',
  ],
  ['質問に答えてください。', '「ありがとうございます」「どうも」', '「おはようございます」「こんにちは」'],
])(
  'a negation separates requests in any language, and common syllables join none: %s',
  async (instructions, ...texts) => {
    const files = {
      'agent.mcs.yml': `kind: GptComponentMetadata\ninstructions: ${instructions}`,
      ...topic('A', { modelDescription: texts[0] }),
      ...topic('B', { modelDescription: texts[1] }),
    };
    expect(await resultOf('pat-017', files)).toMatchObject({ status: 'pass' });
  },
);

test('what two Chinese topics share is quoted in words, and not character by character', async () => {
  const files = {
    ...topic('A', { modelDescription: '介绍停车场的收费标准。' }),
    ...topic('B', { modelDescription: '向访客介绍停车场收费标准。' }),
  };
  expect((await findingsOf('pat-017', files))[0].message).toContain('both rest on "介绍停车场", "收费标准"');
});

test('listed requests that differ in one small word are distinct', async () => {
  const files = {
    ...topic('Show', { modelDescription: 'For "current delivery address" and "where do you ship".' }),
    ...topic('Move', { modelDescription: 'For "new delivery address" and "I have moved house".' }),
  };
  expect(await findingsOf('pat-017', files)).toEqual([]);
});

test('a blank is missing and two placeholders are unclear, and neither is reported twice', async () => {
  const { checks } = await reviewOf({
    ...topic('Parking'),
    ...topic('Canteen', { modelDescription: 'TBD' }),
    ...topic('Lockers', { modelDescription: 'TBD' }),
  });
  const counts = ['pat-002', 'pat-012', 'pat-017'].map((id) => checks.find((check) => check.id === id).findings.length);
  expect(counts).toEqual([1, 2, 0]);
});

test.each([
  ['Отпуск', 'Показывает, сколько дней отпуска осталось у сотрудника.'],
  ['Semester', 'Används när du vill veta hur många dagar som är kvar och inte har tagits ut.'],
])('%s is in another language, and is left to a model', async (name, modelDescription) => {
  for (const id of ['pat-011', 'pat-012']) {
    expect(await resultOf(id, topic(name, { modelDescription }))).toMatchObject({
      status: 'not-assessed',
      reason: expect.stringContaining('--judge'),
    });
  }
});

test('among 5,000 topics that share words, the one pair is found', () => {
  const word = (number) =>
    `zo${number.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))}k`;
  const items = Array.from({ length: 5000 }, (_, index) => ({
    name: '',
    description: `Shows the warranty of a ${word(index)} printer.`,
  }));
  items.push({ name: '', description: `Checks a ${word(7)} printer's warranty.` });
  const overlaps = findOverlaps(items, new WordingReader({ wording: '', instructions: '', declared: null }));
  expect([...overlaps.keys()]).toEqual([items[7], items[5000]]);
});

test('which of several rivals is named does not depend on their order', () => {
  const items = ['Order status', 'Track order', 'Where is my order'].map((name) => ({
    name,
    description: 'Shows the delivery status of an order.',
  }));
  const reader = new WordingReader({ wording: '', instructions: '', declared: null });
  const rivals = (listed) => items.map((item) => findOverlaps(listed, reader).get(item).other.name);
  expect(rivals(items.toReversed())).toEqual(rivals(items));
});
