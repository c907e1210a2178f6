import { html, nothing } from 'lit';
import { renderIcon } from '../figures/icons.ts';
import messages from './messages/tour.gen.ts';

/** The short tour: one step from each of four labs. */
const TOUR_STEPS = [
  { lab: 'golf', step: 'days' },
  { lab: 'hiring', step: 'learned' },
  { lab: 'loans', step: 'delete' },
  { lab: 'policing', step: 'forecast' },
] as const;

const getStepAddress = ({ lab, step }: (typeof TOUR_STEPS)[number]) => `#/${lab}/${step}`;

export const TOUR_START_ADDRESS = getStepAddress(TOUR_STEPS[0]);

export const isOnTour = (page: string): boolean => TOUR_STEPS.some(({ lab }) => lab === page);

export function renderTourBar(page: string) {
  const index = TOUR_STEPS.findIndex(({ lab }) => lab === page);
  const [currentStep, nextStep] = [TOUR_STEPS[index], TOUR_STEPS[index + 1]];
  if (!currentStep) return nothing;
  return html`<nav class="tour" aria-label=${messages.name}>
    <p><b>${messages.progress({ position: index + 1, total: TOUR_STEPS.length })}</b> ${messages.summaries[currentStep.lab]}</p>
    <a href=${nextStep ? getStepAddress(nextStep) : '#/'}>${nextStep ? messages.next : messages.end}${renderIcon('next')}</a>
  </nav>`;
}
