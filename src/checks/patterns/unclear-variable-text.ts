import type { Agent } from '../../agent/agent.js';
import { isBlank } from '../../agent/source.js';
import { variableDescriptionFault } from '../../language/wording/descriptions.js';
import { variableNameFault } from '../../language/wording/names.js';
import type { WordingReader } from '../../language/wording/reader.js';
import { nameOf } from './pattern.js';
import { suggestVariableDescription, suggestVariableName } from './suggestions.js';
import { type Direction, routedVariables } from './variables.js';
import { FAULTS, type Wording } from './wording.js';

export function variableNames(agent: Agent, direction: Direction, reader: WordingReader): Wording[] {
  return routedVariables(agent, direction).map(({ topic, variable }) => {
    const { name, displayName, data } = variable;
    // The model sees both names, so either may tell what the value is.
    const fault = variableNameFault(`${name} ${displayName.text}`, reader);
    return {
      component: topic,
      variable: name,
      field: isBlank(displayName) ? { text: name, place: data.place } : displayName,
      label: `The name of the ${direction} "${name}" of topic ${nameOf(topic)}`,
      fault: fault && FAULTS[fault],
      suggest: () => suggestVariableName(variable, topic, reader),
    };
  });
}

export function variableDescriptions(agent: Agent, direction: Direction, reader: WordingReader): Wording[] {
  return routedVariables(agent, direction).flatMap(({ topic, variable }) => {
    const { name, displayName, description } = variable;
    if (isBlank(description)) return [];
    const fault = variableDescriptionFault(description.text, [name, displayName.text], reader);
    return {
      component: topic,
      variable: name,
      field: description,
      label: `The description of the ${direction} "${name}" of topic ${nameOf(topic)}`,
      fault: fault && FAULTS[fault],
      suggest: () => suggestVariableDescription(variable, topic, reader),
    };
  });
}
