import { html, render, type TemplateResult } from 'lit';
import { renderFailure } from '../embed/stage.ts';
import { renderIcon } from '../figures/icons.ts';
import { type LabEntry, labs } from '../labs/index.ts';
import { getSharedEngine } from '../player/shared-engine.ts';
import messages from './messages/home.gen.ts';
import { TOUR_START_ADDRESS } from './tour.ts';

/** Fits the narrowest card. */
const TEASER_WIDTH = 250;

async function drawTeaser(entry: LabEntry | undefined, container: HTMLElement): Promise<void> {
  try {
    const [module, engine] = await Promise.all([entry?.load(), getSharedEngine()]);
    render(await module?.default.drawTeaser(engine, TEASER_WIDTH), container);
  } catch {
    // The card still works as a link, and the lab reports the error when opened.
  }
}

/** Draws the hero figure, then each card's teaser in sequence as it enters the viewport. */
function drawFigures(homeElement: HTMLElement): void {
  const hero = homeElement.querySelector<HTMLElement>('.hero');
  if (!hero) return;
  let queue = import('./hero.ts').then(
    ({ startHero }) => startHero(hero),
    (error: Error) => void render(renderFailure(error.message), hero),
  );
  const containers = [...homeElement.querySelectorAll<HTMLElement>('.teaser')];
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      const container = target as HTMLElement;
      observer.unobserve(container);
      // If the home page has been detached meanwhile, the teaser is deferred until it is visible again.
      queue = queue.then(() =>
        container.isConnected
          ? drawTeaser(labs[containers.indexOf(container)], container)
          : observer.observe(container),
      );
    }
  });
  for (const container of containers) observer.observe(container);
}

const renderCard = (entry: LabEntry, index: number) => html`<li><a class="card" href="#/${entry.id}">
  <div class="teaser" aria-hidden="true"></div>
  <small>${messages.labLabel({ position: index + 1, name: entry.name })}</small>
  <h2>${entry.question}</h2>
  <p>${entry.summary}</p>
</a></li>`;

const renderFeature = ({ title, text }: { title: string; text: string }, link?: TemplateResult) =>
  html`<li><h2>${title}</h2><p>${text}</p>${link}</li>`;

export function createHomeElement(isOffline: boolean, startTour: () => void): HTMLElement {
  const { tour, course, features } = messages;
  const homeElement = Object.assign(document.createElement('div'), { className: 'home' });
  render(
    html`<div class="opening">
        <div>
          <h1>${messages.headline}</h1>
          <p class="standfirst">${messages.introduction}</p>
        </div>
        <section class="hero" aria-label=${messages.heroLabel}></section>
        <div class="paths">
          <a class="start" href=${TOUR_START_ADDRESS} @click=${startTour}><span>${tour.name}<small>${tour.duration}</small></span>${renderIcon('next')}</a>
          <a href="#/${labs[0]?.id}"><span>${course.name}<small>${course.duration}</small></span>${renderIcon('next')}</a>
        </div>
      </div>
      <ol class="cards">${labs.map(renderCard)}</ol>
      <ul class="take-away">
        ${renderFeature(features.teach, html`<a href="#/teach">${features.teach.action}</a>`)}
        ${isOffline ? '' : renderFeature(features.offline, html`<a href="biaslab-offline.html" download>${features.offline.action}</a>`)}
        ${renderFeature(features.embed)}
      </ul>
      <p class="privacy">${messages.privacy} ${isOffline ? '' : html`<a href="third-party-licenses.md">${messages.licences}</a>`}</p>`,
    homeElement,
  );
  drawFigures(homeElement);
  return homeElement;
}
