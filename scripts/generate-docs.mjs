// Writes the check reference and the JSON Schemas from the built library. With --check it only fails if one is stale.
import { configSchemas, listChecks } from '../dist/index.js';
import { writeOrCheck } from './write-or-check.mjs';

function entry({ id, title, severity, description, why, remedy, learnMore, frameworks }) {
  const tags = frameworks.map((tag) => `${tag.framework} ${tag.id}`).join(', ');
  const facts = [`\`${id}\``, severity, tags, `[Learn more](${learnMore})`].filter(Boolean).join(' · ');
  return `### ${title}\n\n${facts}\n\n${description} ${why}\n\n**Fix:** ${remedy}\n`;
}

const checks = listChecks();
const families = [...new Set(checks.map(({ family }) => family))].map((name) => {
  const entries = checks.filter(({ family }) => family === name).map(entry);
  return `## Family \`${name}\`\n\n${entries.join('\n')}`;
});
const page = `# Check reference

Generated from the checks by \`npm run docs\`. \`checkride explain <id>\` adds a failing and a passing example.
The severity shown is the usual one: a pattern's rises with the number of items it affects, and some findings set their own.

${families.join('\n')}`;

const schemas = Object.entries(await configSchemas()).map(([name, schema]) => [
  `schemas/${name}.schema.json`,
  `${JSON.stringify(schema, null, 2)}\n`,
]);

for (const [path, text] of [['docs/checks.md', page], ...schemas]) writeOrCheck(path, text, 'npm run docs');
