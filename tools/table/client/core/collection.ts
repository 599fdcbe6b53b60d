type Visit<T, R> = (value: T, index: number) => R;

/** Foundry's Collection: a Map whose `for…of` yields values. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.#entries.get(key as string);
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: unknown }).name === name);
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  values(): MapIterator<T> {
    return this.#entries.values();
  }

  entries(): MapIterator<[string, T]> {
    return this.#entries.entries();
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.values();
  }

  find(test: Visit<T, unknown>): T | undefined {
    return this.values().find(test);
  }

  some(test: Visit<T, unknown>): boolean {
    return this.values().some(test);
  }

  filter(test: Visit<T, unknown>): T[] {
    return this.contents.filter(test);
  }

  map<R>(transform: Visit<T, R>): R[] {
    return this.contents.map(transform);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }

  reduce<R>(step: (total: R, value: T) => R, initial: R): R {
    return this.values().reduce(step, initial);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
