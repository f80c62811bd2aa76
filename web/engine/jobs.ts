// For session files: they run in the runner, and hold the module's objects.
import type { Job } from './protocol.ts';

/** An object in the module's memory that does its work a slice at a time. */
interface Resumable {
  /** Says whether more is left. */
  advance(): boolean;
  delete(): void;
}

export function* untilDone<Progress = never>(advance: () => boolean, progress?: () => Progress): Job<void, Progress> {
  while (advance()) yield progress;
}

/** Runs a resumable object to its end and reads it. It is freed even if the job is cancelled. */
export function* finish<Handle extends Resumable, Answer, Progress = never>(
  handle: Handle,
  read: (handle: Handle) => Answer,
  progress?: () => Progress,
): Job<Answer, Progress> {
  try {
    yield* untilDone(() => handle.advance(), progress);
    return read(handle);
  } finally {
    handle.delete();
  }
}
