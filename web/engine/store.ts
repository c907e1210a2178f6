import { createError } from './codes/registry.ts';
import { type Core, ModuleReplacedError } from './core.ts';
import { rejectOnAbort } from './thread.ts';

const MAX_CACHED_COUNT = 64;
const MAX_CACHED_BYTES = 128e6;
/** Enough for a table, its two parts and a model, however large they are. */
const MIN_CACHED_COUNT = 4;

let lastId = 0;

/** The operation and request that create one object in the core. `request` may contain other recipes. */
export class Recipe {
  readonly id = ++lastId;
  bytes = 0;

  constructor(
    readonly operation: string,
    readonly request: object,
  ) {}
}

const recipeByHandle = new WeakMap<object, Recipe>();

/** The recipe of a table, a model or a city. `role` is the parameter name for the error if there is none. */
export function getRecipe(handle: object, role: string): Recipe {
  const recipe = recipeByHandle.get(handle);
  if (!recipe) throw createError('wrongHandle', role);
  return recipe;
}

/** A deep copy of `value`, with `replaceRecipe` applied to each recipe in it. */
function mapRecipes(value: unknown, replaceRecipe: (recipe: Recipe) => unknown): unknown {
  if (value instanceof Recipe) return replaceRecipe(value);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((item) => mapRecipes(item, replaceRecipe));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapRecipes(item, replaceRecipe)]),
  );
}

const cloneRequest = (request: object) => mapRecipes(request, (recipe) => recipe) as object;

/**
 * An LRU cache of the objects in WebAssembly memory. An evicted object is rebuilt from its recipe when next
 * needed, which gives an equal object because the core is deterministic. Finalizers are no alternative: they never
 * run in a busy loop, and the garbage collector does not count WebAssembly memory.
 */
export class Store {
  /** Least recently used first. */
  private readonly cachedRecipes = new Set<Recipe>();
  private queue: Promise<unknown> = Promise.resolve();
  /** Aborted by `cancelRequests`, which rejects every earlier request. */
  private abortController = new AbortController();

  constructor(private readonly core: Core) {
    core.onStateLost = () => this.cachedRecipes.clear();
  }

  cancelRequests(): void {
    this.abortController.abort(createError('cancelled'));
    this.abortController = new AbortController();
    this.core.cancelCalls();
  }

  /** Switches to the full module, between two requests. */
  upgradeModule(): Promise<void> {
    return this.enqueueTask(() => this.core.upgradeModule());
  }

  /** Creates an object in the core. `toHandle` converts its summary to the handle that the caller receives. */
  createObject<Summary, Handle extends object>(
    operation: string,
    request: object,
    toHandle: (summary: Summary) => { handle: Handle; bytes: number },
  ): Promise<Handle> {
    const recipe = new Recipe(operation, cloneRequest(request));
    return this.enqueueTask(async (signal) => {
      const { handle, bytes } = toHandle((await this.buildObject(recipe, signal)) as Summary);
      recipe.bytes = bytes;
      recipeByHandle.set(handle, recipe);
      return handle;
    });
  }

  runQuery<Result>(operation: string, request: object): Promise<Result> {
    const copy = cloneRequest(request);
    return this.enqueueTask((signal) => this.sendRequest(operation, copy, signal) as Promise<Result>);
  }

  /** Serializes requests, so that no object is evicted between its creation and its use. */
  private enqueueTask<T>(runTask: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal } = this.abortController;
    const attemptTask = (): Promise<T> =>
      runTask(signal).catch((error) =>
        error instanceof ModuleReplacedError ? attemptTask() : Promise.reject(error),
      );
    const result = this.queue.then(attemptTask).finally(() => this.evictObjects());
    this.queue = result.catch(() => {});
    return rejectOnAbort(signal, result);
  }

  private async buildObject(recipe: Recipe, signal: AbortSignal): Promise<unknown> {
    const summary = await this.sendRequest(recipe.operation, { ...recipe.request, id: recipe.id }, signal);
    this.cachedRecipes.add(recipe);
    return summary;
  }

  private async sendRequest(operation: string, request: object, signal: AbortSignal): Promise<unknown> {
    const dependencies: Recipe[] = [];
    const requestWithIds = mapRecipes(request, (recipe) => {
      dependencies.push(recipe);
      return recipe.id;
    });
    for (const recipe of dependencies) {
      if (this.cachedRecipes.delete(recipe)) this.cachedRecipes.add(recipe);
      else await this.buildObject(recipe, signal);
    }
    signal.throwIfAborted();
    return this.core.runOperation(operation, requestWithIds as object);
  }

  private async evictObjects(): Promise<void> {
    let bytes = [...this.cachedRecipes].reduce((sum, recipe) => sum + recipe.bytes, 0);
    for (const recipe of this.cachedRecipes) {
      const isFull = this.cachedRecipes.size > MAX_CACHED_COUNT || bytes > MAX_CACHED_BYTES;
      if (!isFull || this.cachedRecipes.size <= MIN_CACHED_COUNT) return;
      this.cachedRecipes.delete(recipe);
      bytes -= recipe.bytes;
      await this.core.runOperation('release', { id: recipe.id });
    }
  }
}
