import type { Attachment } from 'svelte/attachments';
import type { Screen } from '$lib/board/layout/screen';

/** Reports the size of an element that fills the screen, and the safe areas that are its padding. */
export function measure(report: (screen: Screen) => void): Attachment<HTMLElement> {
  return (element) => {
    let last = '';
    const read = (): void => {
      const style = getComputedStyle(element);
      const sides = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft];
      const [top, right, bottom, left] = sides.map(parseFloat);
      const screen = {
        width: element.clientWidth,
        height: element.clientHeight,
        safe: { top, right, bottom, left },
      };
      if (JSON.stringify(screen) === last) return;
      last = JSON.stringify(screen);
      report(screen);
    };
    read();
    const observer = new ResizeObserver(read);
    observer.observe(element);
    // Turning a phone end over end moves its cut-out, and changes no size.
    addEventListener('resize', read);
    return () => {
      observer.disconnect();
      removeEventListener('resize', read);
    };
  };
}
