/** A shorter run shows nothing. */
const PATIENCE_MS = 700;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

/** A counter on the terminal's last line. */
export function progressLine(): { show(done: number, total: number): void; clear(): void } {
  let due = performance.now() + PATIENCE_MS;
  let isShown = false;
  return {
    show(done, total) {
      if (!process.stderr.isTTY || process.env.TERM === "dumb" || performance.now() < due) return;
      process.stderr.write(`${CLEAR_LINE}Checking ${done + 1} of ${total} files`);
      [due, isShown] = [performance.now() + REDRAW_MS, true];
    },
    clear() {
      if (isShown) process.stderr.write(CLEAR_LINE);
    },
  };
}
