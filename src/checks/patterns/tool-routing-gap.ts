import type { Tool } from '../../agent/components.js';
import { routedTools } from '../../agent/routing.js';
import { isBlank } from '../../agent/source.js';
import { fold } from '../../language/normalise.js';
import { descriptionFault } from '../../language/wording/descriptions.js';
import type { WordingReader } from '../../language/wording/reader.js';
import { isStockText } from '../../language/wording/stock-text.js';
import { type Check, type Example, studioDocs } from '../check.js';
import { oneFile } from '../example.js';
import { nameOf } from './pattern.js';
import { suggestToolDescription } from './suggestions.js';
import { FAULTS, namesOf, wordingPattern } from './wording.js';

function listRows(description: string): Example {
  return oneFile(
    'actions/ListRows.mcs.yml',
    `kind: TaskDialog\nmodelDisplayName: List rows\nmodelDescription: ${description}\naction:\n  kind: InvokeConnectorTaskAction\n  operationId: ListRecords\n`,
  );
}

/** Each tool that shares its description with another that the same agent or child agent chooses among. */
function twins(tools: readonly Tool[]): Map<Tool, Tool> {
  const firsts = new Map<string, Tool>();
  const pairs = new Map<Tool, Tool>();
  for (const tool of tools) {
    const key = `${tool.parentId} ${fold(tool.modelDescription.text).replace(/[\s.。]+/g, '')}`;
    const first = firsts.get(key);
    if (first) pairs.set(tool, first).set(first, pairs.get(first) ?? tool);
    else firsts.set(key, tool);
  }
  return pairs;
}

function faultOf(tool: Tool, twin: Tool | undefined, reader: WordingReader): string | null {
  const { modelDescription, kind, connector, operationId, name, modelName } = tool;
  const origin = { connector, operationId, name: name.text, displayName: modelName.text };
  if (isBlank(modelDescription)) return 'is blank';
  if ((kind === 'connector' || kind === 'mcp') && isStockText(modelDescription.text, origin, reader)) {
    return `reads like the ${kind === 'mcp' ? 'MCP server' : 'connector'}'s stock text, and names none of this agent's data`;
  }
  const fault = descriptionFault(modelDescription.text, namesOf(tool), reader);
  if (fault) return FAULTS[fault];
  return twin ? `is the same as that of ${nameOf(twin)}` : null;
}

export const toolRoutingGap: Check = wordingPattern({
  id: 'pat-018',
  title: 'Tool Routing Gap',
  category: 'Architecture',
  description:
    "The description of each tool that the orchestrator chooses tells what the tool is for in this agent. A blank, a repeat of the name, a connector's stock line that names no business data, or the same text as another tool's does not.",
  why: 'The orchestrator picks a tool by its description. When that says nothing of the task, it calls the wrong tool or none.',
  remedy: 'Say what data the tool works on and which requests call for it.',
  learnMore: studioDocs('advanced-generative-actions'),
  examples: {
    failing: listRows('List rows from a table.'),
    passing: listRows('Lists the open invoices of a supplier. Use when the user asks what is unpaid.'),
  },
  plural: 'tools',
  compares: 'siblings',
  wordings: (agent, reader) => {
    const tools = routedTools(agent);
    const twinOf = twins(tools);
    return tools.map((tool) => ({
      component: tool,
      field: tool.modelDescription,
      label: `The description of tool ${nameOf(tool)}`,
      fault: faultOf(tool, twinOf.get(tool), reader),
      suggest: () => suggestToolDescription(tool, reader),
    }));
  },
});
