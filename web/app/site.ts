import { html, nothing, render } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { until } from 'lit/directives/until.js';
import { BiasLab } from '../embed/bias-lab.ts';
import { renderFailure } from '../embed/stage.ts';
import { renderIcon } from '../figures/icons.ts';
import { type LabEntry, labs } from '../labs/index.ts';
import { getSharedEngine, holdEngine } from '../player/shared-engine.ts';
import { startPresentation } from '../teach/presenter.ts';
import { AddressBar } from './address-bar.ts';
import { createHomeElement } from './home.ts';
import { renderMasthead } from './masthead.ts';
import messages from './messages/site.gen.ts';
import { parseRoute } from './route.ts';
import { openSharePanel } from './share/panel.ts';
import { isOnTour, renderTourBar } from './tour.ts';

function renderKit(path: string[]) {
  const loadFailure = import('../teach/kit.ts').then(
    () => nothing,
    (error: Error) => renderFailure(error.message),
  );
  return html`${until(loadFailure)}<bias-lab-kit .path=${path} .getEngine=${getSharedEngine}></bias-lab-kit>`;
}

/** Starts the site's router. One `BiasLab` element renders every lab, and retains each lab's session. */
export function startSite({ isOffline = false } = {}): void {
  const element = Object.assign(new BiasLab(), { ownsPage: true });
  let shownPage: string | undefined;
  let stopPresenting: (() => void) | undefined;
  let homeElement: HTMLElement | undefined;
  let isTouring = false;
  let isTooLong = false;
  const addressBar = new AddressBar(element, (isNowTooLong) => {
    if (isNowTooLong === isTooLong) return;
    isTooLong = isNowTooLong;
    renderPage();
  });

  function startPresenting(): void {
    stopPresenting?.();
    stopPresenting = startPresentation(element);
  }

  function shareStep(): void {
    if (element.player) openSharePanel(element.player);
  }

  function renderLab(entry: LabEntry) {
    const nextLab = labs[labs.indexOf(entry) + 1];
    render(
      html`<div slot="tools" class="tools">
          <button @click=${shareStep}>${messages.share}</button>
          <button class="present" @click=${startPresenting}>${messages.present}</button>
        </div>
        ${nextLab ? html`<a slot="after" class="next-lab" href="#/${nextLab.id}">${messages.nextLab({ question: nextLab.question })}${renderIcon('next')}</a>` : nothing}`,
      element,
    );
    return html`${isTooLong ? html`<p class="failure" role="alert">${messages.linkTooLong}</p>` : nothing}${element}`;
  }

  /** Not for the audit lab, whose work is in memory only and must be saved as a file. */
  function renderFooter() {
    const clearWork = () => confirm(messages.confirmClearWork) && addressBar.clearSessions();
    return html`<footer class="session">${messages.sessionNote} <button @click=${clearWork}>${messages.clearWork}</button></footer>`;
  }

  function renderHome(unknownLabId: string) {
    homeElement ??= createHomeElement(isOffline, () => {
      isTouring = true;
    });
    return html`${unknownLabId ? html`<p class="failure" role="alert">${messages.labNotFound({ id: unknownLabId })}</p>` : nothing}${homeElement}`;
  }

  function renderPage(): void {
    const { page, path } = parseRoute(location.hash);
    const entry = labs.find(({ id }) => id === page);
    const isKit = page === 'teach';
    if (!isKit) document.title = entry ? messages.labDocumentTitle({ lab: entry.name }) : messages.name;
    if (!entry) stopPresenting?.();
    isTouring &&= isOnTour(page);
    render(
      html`${renderMasthead(page)}<main>${isTouring ? renderTourBar(page) : nothing}${cache(entry ? renderLab(entry) : isKit ? renderKit(path) : renderHome(page))}</main>${(entry && entry.id !== 'audit') || isKit ? renderFooter() : nothing}`,
      document.body,
    );
    if (page !== shownPage) scrollTo(0, 0);
    shownPage = page;
  }

  function handleNavigation(): void {
    const route = parseRoute(location.hash);
    const isLab = labs.some(({ id }) => id === route.page);
    if (isLab) addressBar.syncLabRoute(route);
    else addressBar.syncNonLabRoute();
    renderPage();
    if (isLab && new URLSearchParams(route.query).has('present')) startPresenting();
  }

  holdEngine(document);
  addEventListener('popstate', handleNavigation);
  handleNavigation();
}
