import 'svelte/elements';

declare module 'svelte/elements' {
  interface HTMLLinkAttributes {
    blocking?: 'render';
  }
}
