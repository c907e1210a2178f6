import type { Card } from '../../framework/lab.ts';
import messages from './messages/card.gen.ts';

export default messages satisfies Card;
