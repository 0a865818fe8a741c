import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { topicDescriptionFault, variableDescriptionFault } from './descriptions.js';
import { topicNameFault, variableNameFault } from './names.js';
import { findOverlaps } from './overlap/index.js';
import { WordingReader } from './reader.js';
import { isStockText } from './stock-text.js';

const reader = new WordingReader({ wording: '', instructions: 'You help the staff with their work.', declared: 'en' });

function described(text) {
  const [name, description] = text.split(' > ');
  return { name, description };
}

const withName = (faultOf) => (text) => faultOf(described(text).description, [described(text).name], reader);

const FAULT_OF = {
  'topic names': (name) => topicNameFault(name, reader),
  'names beside their descriptions': (text) =>
    topicNameFault(described(text).name, reader, described(text).description),
  'topic descriptions': withName(topicDescriptionFault),
  'variable names': (name) => variableNameFault(name, reader),
  'variable descriptions': withName(variableDescriptionFault),
  'pairs of topics': (text) => findOverlaps(text.split(' ~ ').map(described), reader).size > 0,
};

// Under each "# title", "+" lines are clear and "-" lines are not. ">" leads to a description, and "~" to a second topic.
const sections = readFileSync(new URL('fixtures/en.txt', import.meta.url), 'utf8')
  .split(/^# /m)
  .slice(1)
  .map((section) => section.trim().split(/\r?\n/));

test.each(sections)('tells clear %s from unclear ones', (title, ...lines) => {
  expect(lines.filter((line) => Boolean(FAULT_OF[title](line.slice(2))) !== line.startsWith('-'))).toEqual([]);
});

test.each([
  ['Creates a new item in a SharePoint list.', true],
  ['Add a new row into the Excel table.', true],
  ['Copies a file. Works in a similar way to the "Copy to" command in SharePoint libraries.', true],
  ['Reads several items. Uses their IDs to pick them.', true],
  ['Lists the files that belong to a site, with the etag of each.', true],
  ['Creates a new request in the Access Requests list', false],
  ['Gets the FAQ list from SharePoint', false],
  ['Create a task for each action item from the meeting', false],
])("tells stock text from a maker's: %s", (description, isStock) => {
  const origin = {
    connector: 'shared_sharepointonline',
    operationId: 'PostItem',
    name: 'SharePoint - Create item',
    displayName: 'Create item',
  };
  expect(isStockText(description, origin, reader)).toBe(isStock);
});

test.each([
  ['Adds a row to a table. Workbooks over 25 MB are not supported.', 'Add a row', true],
  ['Adds a row to a table. Workbooks over 25 MB are not supported.', 'Log a reading', false],
  ['Adds a row to a table. Only boiler readings are supported.', 'Add a row', false],
])('small print counts as stock while the tool has its default name: %s (%s)', (description, displayName, isStock) => {
  const instructions = 'You log the boiler readings of the staff.';
  const origin = { connector: 'shared_excelonline', operationId: 'AddRow', name: 'Excel - Add a row', displayName };
  expect(isStockText(description, origin, new WordingReader({ wording: '', instructions, declared: 'en' }))).toBe(
    isStock,
  );
});

test.each([
  ['Official Kanbanly server, hosted in the cloud with OAuth.', true],
  ['Bring the power of Kanbanly to your agents.', true],
  ['Official Kanbanly server for sprints and their burndown.', false],
  ['Use Kanbanly when the user asks for a task.', false],
])('an MCP server that speaks only of itself has stock text: %s', (description, isStock) => {
  const origin = { connector: 'custom', operationId: 'InvokeMCP', name: 'Kanbanly MCP', displayName: 'Kanbanly MCP' };
  expect(isStockText(description, origin, reader)).toBe(isStock);
});

test.each([
  ['Topic 2', 'placeholder'],
  ['Risk topic', 'broad'],
])('the fault of the name %s is %s', (name, fault) => {
  expect(topicNameFault(name, reader)).toBe(fault);
});
