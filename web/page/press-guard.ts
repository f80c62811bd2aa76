/**
 * Holds updates back while a control is pressed. The press itself can cause one, by leaving a field, and a control that
 * moves before the release gets no click.
 */
export class PressGuard {
  isHeld = false;

  constructor(area: HTMLElement, catchUp: () => void) {
    // Mouse events, since a tap also leaves a field only with those that follow it.
    area.addEventListener('mousedown', (event) => {
      this.isHeld = !event.button && !!(event.target as Element).closest('button, summary, a, [type=radio]');
    });
    const release = () => {
      if (this.isHeld) setTimeout(catchUp);
      this.isHeld = false;
    };
    // The board keeps a release from going further, so that is caught on its way in.
    addEventListener('mouseup', release, { capture: true });
    for (const type of ['dragstart', 'contextmenu', 'blur']) addEventListener(type, release);
  }
}
