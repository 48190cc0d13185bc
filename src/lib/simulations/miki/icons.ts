/** Line drawings of the houses' features, 16 units across and centred on (0, 0). */
export const ICONS = new Map([
  ['attic', 'M-7 5 0-6 7 5zM0 1v1'],
  ['beams', 'M-6-6H6V6H-6zL6 6M6-6-6 6'],
  ['cellar', 'M-7-6h4v4h4v4h4v4h2'],
  ['drive', 'M-7 3V0l2-1 2-4h6l2 4 2 1v3zM-4 3v2M4 3v2'],
  ['en suite', 'M-7 1H7q0 5-4 5h-6q-4 0-4-5M-5 1v-5q2-4 5 0'],
  ['fountain', 'M-6 3q6 7 12 0zM0 3v-6q-3-7-6 1M0-3q3-7 6 1'],
]);
