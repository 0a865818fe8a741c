import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Field, type SourceFile, startOf } from '../../agent/source.js';
import { CheckrideError } from '../../errors.js';
import { firstFrom } from '../../sorted.js';
import { exportMeter, LIMITS } from '../limits.js';

/** Reads a file, or refuses if it is larger than `limit` bytes. */
export type OpenFile = (limit: number) => Buffer;

/** Text in the encoding that its byte-order mark names, or else UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** The files of a folder or ZIP, by forward-slash path. Nothing outside it can be reached through it. */
export class FileTree {
  /** Sorted, so that every container lists the same files in the same order. */
  readonly paths: readonly string[];
  /** What stands before these paths in a finding's location. */
  readonly prefix: string;
  readonly #files: ReadonlyMap<string, OpenFile>;
  #meter: ((text: string) => void) | undefined;
  #byLowerCase: ReadonlyMap<string, string> | undefined;
  #byFolder: Map<string, string[]> | undefined;

  constructor(files: ReadonlyMap<string, OpenFile>, prefix = '') {
    this.#files = files;
    this.paths = [...files.keys()].sort();
    this.prefix = prefix;
  }

  static ofTexts(texts: Readonly<Record<string, string>>): FileTree {
    return new FileTree(new Map(Object.entries(texts).map(([path, text]) => [path, () => Buffer.from(text)])));
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  /** The path as it is spelt here. Windows, where most agents are kept, takes any letter case for the same name. */
  spelling(path: string): string | undefined {
    if (this.has(path)) return path;
    this.#byLowerCase ??= new Map(this.paths.map((known) => [known.toLowerCase(), known]));
    return this.#byLowerCase.get(path.toLowerCase());
  }

  /** The paths of the files directly in a folder, whatever the letter case of its name. */
  filesIn(folder: string): readonly string[] {
    if (!this.#byFolder) {
      this.#byFolder = new Map();
      for (const path of this.paths) {
        const key = folderOf(path).toLowerCase();
        if (!this.#byFolder.get(key)?.push(path)) this.#byFolder.set(key, [path]);
      }
    }
    return this.#byFolder.get(folder.toLowerCase()) ?? [];
  }

  matching(pattern: RegExp): string[] {
    return this.paths.filter((path) => pattern.test(path));
  }

  bytes(path: string, limit: number): Buffer {
    return this.#open(path)(limit);
  }

  source(path: string): SourceFile {
    const source = this.#decode(path);
    this.#meter?.(source.text);
    return source;
  }

  /** A whole file as one field. */
  field(path: string): Field {
    const source = this.#decode(path);
    return { text: source.text, place: startOf(source) };
  }

  /** The files below a folder, which is empty or ends with a slash. */
  under(folder: string): FileTree {
    return folder === '' ? this : this.#below(folder, this.#meter);
  }

  /** As `under`, for the folder of one solution or workspace: its sources count towards one limit. */
  exportIn(folder: string): FileTree {
    return this.#below(folder, exportMeter());
  }

  #below(folder: string, meter: ((text: string) => void) | undefined): FileTree {
    const files = new Map<string, OpenFile>();
    for (const path of this.paths.slice(firstFrom(this.paths, folder), firstFrom(this.paths, `${folder}\uFFFF`))) {
      files.set(path.slice(folder.length), this.#open(path));
    }
    const tree = new FileTree(files, this.prefix + folder);
    tree.#meter = meter;
    return tree;
  }

  #decode(path: string): SourceFile {
    return { path: this.prefix + path, text: decodeText(this.bytes(path, LIMITS.textBytes)) };
  }

  #open(path: string): OpenFile {
    const open = this.#files.get(path);
    if (!open) throw new CheckrideError(`${this.prefix}${path} is not in the input`);
    return open;
  }
}

/** The folder of a path, with its closing slash; empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}
