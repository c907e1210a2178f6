/** The pointer's position within `event.currentTarget`, corrected for the CSS zoom of the presenter view. */
export function getPointerPosition(event: MouseEvent): { x: number; y: number } {
  const element = event.currentTarget as Element;
  const { left, top } = element.getBoundingClientRect();
  const zoom = element.currentCSSZoom ?? 1;
  return { x: (event.clientX - left) / zoom, y: (event.clientY - top) / zoom };
}
