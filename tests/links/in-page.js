// These run inside a page of any browser, and so may use nothing from outside themselves.

/** Opens an address of the site, and returns its state and the cells of its figure's tables. */
export async function openLink(address) {
  const waitUntil = async (findElement) => {
    for (;;) {
      const root = document.querySelector('bias-lab')?.shadowRoot;
      const alert = root?.querySelector('.failure, .link-notice');
      if (alert) throw new Error(`${address}: ${alert.textContent}`);
      const match = root && findElement(root);
      if (match) return match;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  };
  // The text and order of a figure table depend on the figure width.
  document.body.style.width = '1280px';
  await new Promise((resolve) => {
    addEventListener('hashchange', () => setTimeout(resolve), { once: true });
    location.hash = address;
  });
  const toggle = await waitUntil(
    (root) =>
      root.host.player &&
      !root.host.isPlaying &&
      root.querySelector('.stage[aria-busy=false] .credits > button'),
  );
  const element = document.querySelector('bias-lab');
  if (!element.shadowRoot.querySelector('table.data')) toggle.click();
  await element.updateComplete;
  const cells = [...element.shadowRoot.querySelectorAll('table.data :is(th, td)')];
  return JSON.stringify({
    values: element.player.getValues(),
    description: element.shadowRoot.querySelector('.stage > .unseen').textContent,
    cells: cells.map((cell) => cell.textContent),
  });
}

/** Returns the initial state of each step of the open lab. */
export function getInitialStepStates() {
  const { player } = document.querySelector('bias-lab');
  return Object.fromEntries(player.lesson.entries.map((entry) => [entry.id, player.getValues(entry)]));
}

/** Returns the figure description of an embed, or its error message. */
export async function readEmbedDescription() {
  for (;;) {
    const text = document
      .querySelector('bias-lab')
      .shadowRoot?.querySelector('.stage > .unseen, .failure')?.textContent;
    if (text) return text;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
