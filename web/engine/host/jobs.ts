import type { ClassHandle } from '#module';
import type { Job } from '../protocol.ts';

export function* untilDone<Progress = never>(advance: () => boolean, progress?: () => Progress): Job<void, Progress> {
  while (advance()) yield progress;
}

/** Runs a resumable engine object to its end and reads it. It is freed even if the job is cancelled. */
export function* finish<Handle extends ClassHandle & { advance(): boolean }, Answer>(
  handle: Handle,
  read: (handle: Handle) => Answer,
): Job<Answer> {
  try {
    yield* untilDone(() => handle.advance());
    return read(handle);
  } finally {
    handle.delete();
  }
}
