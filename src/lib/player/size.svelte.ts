import type { Attachment } from 'svelte/attachments';

/** An element's size, or zeros until it has been laid out. Unlike `bind:clientWidth`, it forces no layout in a page. */
export class Size {
  width = $state(0);
  height = $state(0);

  readonly watch: Attachment<HTMLElement> = (element) => {
    // A frame that is out of sight observes nothing, and yet may be printed.
    if (parent !== window) [this.width, this.height] = [element.clientWidth, element.clientHeight];
    const observer = new ResizeObserver(([{ contentRect }]) => {
      [this.width, this.height] = [contentRect.width, contentRect.height];
    });
    observer.observe(element);
    return () => observer.disconnect();
  };
}
