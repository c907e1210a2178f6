import { formatDecimal, formatPercentValue } from '../../i18n/formatters.ts';
import messages from './messages/controls.gen.ts';

export const STRENGTH_SCALE = {
  label: messages.strength.label,
  min: 0,
  max: 1,
  step: 0.05,
  format: (strength: number) => (strength === 0 ? messages.strength.zero : formatDecimal(strength)),
};

export const RATIO_SCALE = {
  label: messages.ratio.label,
  min: 0.5,
  max: 1,
  step: 0.05,
  format: (ratio: number) => messages.ratio.value({ ratio: formatPercentValue(Math.round(ratio * 100), 0) }),
};
