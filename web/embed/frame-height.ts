/** Canvas resizes a frame that sends this message. `biaslab` distinguishes ours from those of other tools. */
const SUBJECT = 'lti.frameResize';

/** In a frame: notifies the parent page whenever the content grows or shrinks. */
export function reportHeight(content: Element): void {
  new ResizeObserver(() => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    parent.postMessage({ subject: SUBJECT, height, biaslab: true }, '*');
  }).observe(content);
}

/** In the parent page: makes each of Bias Lab's frames as tall as it asks to be. */
export function resizeFramesOnRequest(): void {
  addEventListener('message', ({ data, source }) => {
    if (data?.subject !== SUBJECT || !data.biaslab || !(data.height > 0)) return;
    for (const frame of document.querySelectorAll('iframe'))
      if (frame.contentWindow === source) frame.style.height = `${data.height}px`;
  });
}
