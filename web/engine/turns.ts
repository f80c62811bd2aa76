/** With more than this in use, only one session at a time may take much more. */
export const crowdedBytes = 128e6;
/** A job that has taken no more than this never waits, so a click is answered beside any long job. */
export const smallBytes = 6e6;

export interface Turn {
  session: number;
  /** How much the memory in use has grown during its slices. */
  grownBytes: number;
}

/**
 * Says whose turn it is. Jobs go round, a new one first. They all share one heap, and a job that found it full would
 * give another answer than it does alone; so while the heap is crowded, large jobs wait for the one that has priority.
 */
export class Turns<Task extends Turn> {
  private fresh: Task[] = [];
  private started: Task[] = [];
  private priority?: number;

  get isEmpty(): boolean {
    return !this.fresh.length && !this.started.length;
  }

  has(session: number): boolean {
    return [this.fresh, this.started].some((tasks) => tasks.some((task) => task.session === session));
  }

  add(task: Task): void {
    this.fresh.push(task);
  }

  putBack(task: Task): void {
    this.started.push(task);
  }

  /** There must be a task. */
  take(bytesInUse: number): Task {
    const fresh = this.fresh.shift();
    if (fresh) return fresh;
    const isLarge = (task: Task) => bytesInUse > crowdedBytes && task.grownBytes > smallBytes;
    const large = this.started.filter(isLarge).map(({ session }) => session);
    // Sessions are numbered as they open, and the newest is the one that the reader is most likely looking at.
    if (!large.includes(this.priority as number)) this.priority = Math.max(...large);
    const index = this.started.findIndex((task) => !isLarge(task) || task.session === this.priority);
    return this.started.splice(index, 1)[0] as Task;
  }

  /** Gives those of the removed tasks that had started. */
  remove(isRemoved: (task: Task) => boolean): Task[] {
    const removed = this.started.filter(isRemoved);
    this.fresh = this.fresh.filter((task) => !isRemoved(task));
    this.started = this.started.filter((task) => !isRemoved(task));
    return removed;
  }
}
