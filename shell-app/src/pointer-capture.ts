/**
 * A response that arrives between press and release, such as a password's rating, can move a button from under the
 * pointer, and the browser then drops the click. So a pressed button captures the pointer until it is dragged off.
 */
export function capturePointerOnPress(): void {
  addEventListener('pointerdown', ({ target, pointerId, isTrusted }) => {
    const button = target instanceof Element ? target.closest<HTMLElement>('button, a[href]') : null;
    if (!button || !isTrusted) return;
    const { left, right, top, bottom } = button.getBoundingClientRect();
    function releaseOutside({ x, y }: PointerEvent): void {
      if (x < left || x > right || y < top || y > bottom) button?.releasePointerCapture(pointerId);
    }
    function forget(): void {
      button?.removeEventListener('pointermove', releaseOutside);
    }
    button.setPointerCapture(pointerId);
    button.addEventListener('pointermove', releaseOutside);
    button.addEventListener('lostpointercapture', forget, { once: true });
  });
}
