import { domToBlob } from 'modern-screenshot';

const EXCLUDED_SELECTOR =
  'button.quiet, button.link, .save, .toolbar, .timeline > :not(b), .unseen, .working';
const MARGIN_PX = 16;

/** A PNG of `stage`: the figure, its title and its source. */
export function captureStage(stage: HTMLElement): Promise<Blob> {
  for (const animation of stage.querySelector('.picture')?.getAnimations({ subtree: true }) ?? [])
    animation.finish();
  const [width, height] = [stage.offsetWidth + 2 * MARGIN_PX, stage.offsetHeight + 2 * MARGIN_PX];
  return domToBlob(stage, {
    width,
    height,
    scale: 2,
    font: false,
    backgroundColor: getComputedStyle(stage).getPropertyValue('--card'),
    style: {
      position: 'static',
      margin: '0',
      padding: `${MARGIN_PX}px`,
      width: `${width}px`,
      height: `${height}px`,
    },
    filter: (node) => !(node instanceof Element && node.matches(EXCLUDED_SELECTOR)),
  });
}
