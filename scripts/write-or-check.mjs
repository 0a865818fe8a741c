import { readFileSync, writeFileSync } from 'node:fs';

/** Writes a generated file. With --check it writes nothing, and fails the script when the file is out of date. */
export function writeOrCheck(file, text, command) {
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (readFileSync(file, 'utf8') !== text) {
    console.error(`${file} is out of date: run ${command}`);
    process.exitCode = 1;
  }
}
