// The entry point of biaslab-offline.html.
import { useClassicEngine } from '../embed/classic/engine.ts';
import styles from './app.css?inline';
import { startSite } from './site.ts';

useClassicEngine();
document.head.append(Object.assign(document.createElement('style'), { textContent: styles }));
startSite({ isOffline: true });
