#!/usr/bin/env node
// Loading and compiling would be half of a review's time. So `review` runs from one script with V8's bytecode beside
// it (see scripts/build-command.mjs), and the other commands from ordinary modules.
import fs = require('node:fs');
import path = require('node:path');
import vm = require('node:vm');

const scriptFile: string = path.join(__dirname, 'review.cjs');
/** Bytecode suits only the Node.js that made it. Any other compiles the script as usual. */
const bytecodeFile: string = path.join(
  __dirname,
  `review.${process.version}-${process.platform}-${process.arch}.bytecode`,
);

/** The bundler takes all that `require` returns for a package's default export, which for an ES module it is not. */
function requirePackage(name: string): unknown {
  const exported = require(name);
  const isModule = exported[Symbol.toStringTag] === 'Module' && exported.default !== undefined;
  return isModule ? Object.assign(exported.default, { ...exported }) : exported;
}

/**
 * One review is over before V8's optimising compiler could repay its work, and Node.js 20 starts that very early.
 * It also compiles a regular expression twice, for its first use and again for its second, unless told not to.
 * Bytecode is tied to V8's flags, so this comes after the script has loaded, and not while the bytecode is made.
 */
function spareCompilers(): void {
  if (require.main !== module || !process.version.startsWith('v20.')) return;
  require('node:v8').setFlagsFromString('--interrupt-budget=3000000 --no-regexp-tier-up');
}

function runReview(): vm.Script {
  const cachedData = fs.existsSync(bytecodeFile) ? fs.readFileSync(bytecodeFile) : undefined;
  const script = new vm.Script(fs.readFileSync(scriptFile, 'latin1'), { filename: scriptFile, cachedData });
  script.runInThisContext()(requirePackage, scriptFile);
  spareCompilers();
  return script;
}

// The script is minified, so its stack traces say nothing.
const script: vm.Script | null = process.argv[2] === 'review' && !process.env.CHECKRIDE_DEBUG ? runReview() : null;
if (!script) void import(require('node:url').pathToFileURL(path.join(__dirname, 'cli.js')).href);

export = { script, bytecodeFile };
