import { Store } from './store.ts';

const SLICE_MILLISECONDS = 30;

/** Long work on the page's one thread, which shows its progress and can be cancelled. */
export class Job extends Store<{ doing?: string; done?: number }> {
  private current: AbortController | undefined;

  /** `pause` lets the page breathe, and throws once the job is cancelled. Starting cancels the last. */
  async run(
    doing: string,
    work: (pause: (done?: number) => Promise<void>) => Promise<void>,
  ): Promise<void> {
    this.cancel();
    const controller = (this.current = new AbortController());
    this.set({ doing, done: undefined });
    let [rested, share] = [0, undefined as number | undefined];
    const pause = async (done?: number): Promise<void> => {
      share = done ?? share;
      if (performance.now() - rested > SLICE_MILLISECONDS && !controller.signal.aborted) {
        this.set({ done: share });
        await new Promise((resume) => setTimeout(resume));
        rested = performance.now();
      }
      controller.signal.throwIfAborted();
    };
    try {
      await work(pause);
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      if (this.current === controller) this.set({ doing: undefined });
    }
  }

  readonly cancel = (): void => {
    this.current?.abort();
    this.set({ doing: undefined });
  };
}
