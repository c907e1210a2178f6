// biome-ignore-all lint: this file is ES5, so that every browser can parse it.
// scripts/browser-check.ts inlines the function, without its line breaks.

/** Returns whether the browser is supported. If not, writes `message` into each element that matches `selector`. */
function checkBrowser(selector, message) {
  try {
    // Each supported version also has WebAssembly exceptions and SIMD. The engine reports WebAssembly that is off.
    if (
      // Safari 16.4
      window.DecompressionStream &&
      document.adoptedStyleSheets &&
      // Chrome and Edge 117
      CSS.supports('grid-template-columns', 'subgrid') &&
      // Firefox 126
      CSS.supports('zoom', '2') &&
      Intl.Segmenter
    )
      return true;
  } catch (error) {
    // A browser without `CSS` or `Intl` is unsupported.
  }

  function showMessage() {
    [].forEach.call(document.querySelectorAll(selector), function (container) {
      if (container.querySelector('.biaslab-unsupported')) return;
      var paragraph = document.createElement('p');
      paragraph.className = 'biaslab-unsupported';
      paragraph.setAttribute('role', 'alert');
      paragraph.textContent = message;
      paragraph.style.cssText =
        'max-width:34em;margin:1em auto;padding:1em;border:2px solid;background:#fff;color:#1e2226;font:18px/1.45 sans-serif';
      container.insertBefore(paragraph, container.firstChild);
    });
  }
  showMessage();
  document.addEventListener('DOMContentLoaded', showMessage);
  return false;
}
